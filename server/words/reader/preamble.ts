import { decodeHTML } from "entities";
import { SEPARATORS } from "../../../shared/words/reading.ts";
import { namedColumns } from "./column-names.ts";
import type { Columns } from "./table.ts";

/** Anki's header lines, and the one by which some programs tell Excel the separator. */
const PREAMBLE =
  /^(#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):.*\s+|"?sep=\S?.*\s+){0,20}/i;
const SETTING = /^(?:#([\w ]+):|"?(sep)=)(.*)/gim;

/** What a file's first lines say about the rest, and the text with those lines blanked. */
export function readPreamble(whole: string): {
  text: string;
  separator: string | undefined;
  columns: Columns | undefined;
  isHtml: boolean;
} {
  const [preamble = ""] = PREAMBLE.exec(whole) ?? [];
  const settings = new Map(
    [...preamble.matchAll(SETTING)].map(([, anki, excel, value = ""]) => [
      (anki ?? excel)?.toLowerCase(),
      value,
    ]),
  );
  const name = settings.get("separator")?.replace(/(?<=\w)\W+$|^ (?=\S)/g, "") ?? settings.get("sep")?.[0];
  const separator = name && (SEPARATORS.get(name.toLowerCase()) ?? name);
  const taken = ["guid", "notetype", "deck", "tags"].map((use) =>
    parseInt(settings.get(`${use} column`) ?? "", 10),
  );
  const named = namedColumns(settings.get("columns")?.split(separator || "\t", 50) ?? []);
  const free = [1, 2, 3, 4, 5, 6].filter((column) => ![...taken, named.word, named.hint].includes(column));
  const columns = { word: named.word || (free.shift() ?? 1), hint: named.hint || (free.shift() ?? 0) };
  return {
    text: preamble.replace(/./g, "") + whole.slice(preamble.length),
    separator: separator || undefined,
    columns:
      settings.has("separator") || settings.has("html") || settings.has("columns") ? columns : undefined,
    isHtml: /true/i.test(settings.get("html") ?? ""),
  };
}

/** The text of an Anki field. */
export function withoutHtml(field: string): string {
  const spaced = field.replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, ""));
}
