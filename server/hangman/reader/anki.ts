import { decodeHTML } from "entities";
import { SEPARATORS } from "../../../shared/games/hangman/words/reading.ts";
import { namedColumns } from "./column-names.ts";
import { type Columns, MAX_COLUMNS } from "./table.ts";

export const ANKI_HEADER = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)/gm;

/** What the header lines of a file from Anki say about its fields. */
export function readAnkiHeaders(
  text: string,
): { separator: string; columns: Columns; isHtml: boolean } | undefined {
  const lines = [...text.slice(0, 2_000).matchAll(ANKI_HEADER)];
  const headers = new Map(lines.map(([, key, value = ""]) => [key, value.trim() || value]));
  if (headers.size === 0) return undefined;
  const name = headers.get("separator") || ([..."\t|;,"].find((sign) => text.includes(sign)) ?? "none");
  const separator = SEPARATORS.get(name.toLowerCase()) ?? name;
  const [word, hint] = namedColumns(headers.get("columns")?.split(separator, MAX_COLUMNS) ?? []);
  const taken = ["guid", "notetype", "deck", "tags"].map((use) => Number(headers.get(`${use} column`)));
  const free = [1, 2, 3, 4, 5, 6].filter((column) => ![...taken, word, hint].includes(column));
  const columns: Columns = [word || (free.shift() ?? 1), hint || (free.shift() ?? 0)];
  return { separator, columns, isHtml: headers.get("html") === "true" };
}

export function withoutHtml(field: string): string {
  const spaced = field.replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, ""));
}
