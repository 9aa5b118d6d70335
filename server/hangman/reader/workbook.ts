// Reads an .xlsx workbook's XML as a stream. Workbook libraries fill in every cell up to the last one, however far
// away it is, and do not say what is hidden.

import { unzipSync } from "fflate";
import sax from "sax";
import type { Language } from "../../../shared/languages.ts";
import { BOOLEANS } from "./lexicon.ts";
import { markOutline } from "./outline.ts";
import { filled, type Job, MAX_COLUMNS, type Row, type Table, Unreadable } from "./table.ts";

/** Room for the styles of any workbook, and for the markup around each entry's cells. */
const UNPACKED_BYTES = { base: 16 * 2 ** 20, perEntry: 256 };
const CHUNK_BYTES = 2 ** 16;
/** What gives away the language of the Excel that saved it, in the name of a sheet or of a column. */
const TELLTALES: [Language, RegExp][] = [
  ["de", /^(tabelle\d|w[oö]rt(er)?|hinweis|deutsch)$/im],
  ["fr", /^(feuil(le)? ?\d|mots?|indice|français)$/im],
  ["es", /^(hoja ?\d|palabras?|pista|español)$/im],
  ["ru", /^(лист\d|слов[оа])$/im],
];
/** The numbers of Excel's own date formats. */
const DATE_FORMAT = /^(1[4-7]|22)$/;
/** Excel counts days from the end of 1899. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

type Attributes = Record<string, string | undefined>;
type Style = { font: string | undefined; isDate: boolean };

/** The rows of the chosen sheet, or else of the longest one that is not hidden. */
export function readWorkbook(bytes: Uint8Array, job: Job): Table {
  const parts = unpack(bytes, UNPACKED_BYTES.base + UNPACKED_BYTES.perEntry * job.maxEntries);
  const paths = new Map<string | undefined, string>();
  walk(parts["xl/_rels/workbook.xml.rels"], (_, { Id, Target = "" }) =>
    paths.set(Id, Target.replace(/^(\/xl\/)?/, "xl/")),
  );
  const [strings, styles] = [stringsOf(parts["xl/sharedStrings.xml"]), stylesOf(parts["xl/styles.xml"])];
  const sheets: { name: string; isHidden: boolean; rows: Row[] }[] = [];
  walk(parts["xl/workbook.xml"], (tag, { name = "", state = "visible", "r:id": id }) => {
    if (tag !== "sheet") return;
    const path = paths.get(id) ?? "";
    sheets.push({ name, isHidden: state !== "visible", rows: rowsOf(parts[path], strings, styles, job) });
    // Many sheets could name one part.
    delete parts[path];
  });
  if (sheets.length === 0) throw new Unreadable("broken_workbook");

  const heights = sheets.map(({ rows, isHidden }) => (isHidden ? 0 : rows.length));
  const sheet = job.choices.sheet ?? heights.indexOf(heights.reduce((a, b) => Math.max(a, b))) + 1;
  const { rows, name } = sheets[sheet - 1] ?? {};
  if (!rows) throw new Unreadable("no_such_sheet");
  job.limit(rows.length, 3);
  if (!job.choices.sheet && heights.filter(Boolean).length > 1) job.remark("sheet");
  if (!job.choices.sheet && sheets.some((each) => each.isHidden && each.rows.length > 0))
    job.remark("hidden_sheet");

  const top = [name, ...rows.slice(0, 3).flatMap(({ cells }) => cells)].join("\n");
  const words = BOOLEANS[job.choices.language ?? TELLTALES.find(([, sign]) => sign.test(top))?.[0] ?? "en"];
  for (const row of rows) {
    row.cells = row.cells.map((cell) => words[["FALSE", "TRUE"].indexOf(cell)] ?? cell);
    row.text = filled(row.cells).join("\t");
  }
  return { kind: "cells", rows: markOutline(rows), sheet, sheets: sheets.map((each) => each.name) };
}

function unpack(bytes: Uint8Array, maxBytes: number): Record<string, Uint8Array> {
  let unpacked = 0;
  try {
    // No part can unpack to more than it declares.
    return unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        const isNeeded = /^xl\/(_rels\/|worksheets\/)?[^/]+\.(xml|rels)$/.test(name);
        if (isNeeded) unpacked += Math.max(size, originalSize);
        if (unpacked > maxBytes) throw new Unreadable("too_large");
        return isNeeded;
      },
    });
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("broken_workbook");
  }
}

/** Calls back as each element closes, with the text of the `<t>` and `<v>` elements since the last `<c>` or `<si>` opened. */
function walk(
  xml: Uint8Array = new Uint8Array(),
  onClose: (tag: string, attributes: Attributes, text: string, parent?: string) => void,
): void {
  const parser = sax.parser(true);
  const open: { tag: string; attributes: Attributes }[] = [];
  let text = "";
  parser.onopentag = ({ name, attributes }: sax.Tag) => {
    const tag = name.replace(/^\w+:/, "");
    if (tag === "c" || tag === "si") text = "";
    open.push({ tag, attributes });
  };
  parser.ontext = (more) => {
    // <rPh> holds a pronunciation guide.
    if (/^[tv]$/.test(open.at(-1)?.tag ?? "") && open.at(-2)?.tag !== "rPh") text += more;
  };
  parser.oncdata = parser.ontext;
  parser.onclosetag = () => {
    const { tag = "", attributes = {} } = open.pop() ?? {};
    onClose(tag, attributes, text, open.at(-1)?.tag);
  };
  parser.onerror = () => {
    throw new Unreadable("broken_workbook");
  };
  const decoder = new TextDecoder();
  for (let at = 0; at < xml.length; at += CHUNK_BYTES)
    parser.write(decoder.decode(xml.subarray(at, at + CHUNK_BYTES), { stream: true }));
}

function stringsOf(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  walk(xml, (tag, _, text) => tag === "si" && strings.push(text));
  return strings;
}

function stylesOf(xml: Uint8Array | undefined): Style[] {
  const [styles, dates]: [Style[], Set<string>] = [[], new Set()];
  walk(xml, (tag, { numFmtId = "", formatCode = "", fontId }, _, parent) => {
    if (tag === "numFmt" && /yy|dd|mmm/i.test(formatCode)) dates.add(numFmtId);
    const isDate = DATE_FORMAT.test(numFmtId) || dates.has(numFmtId);
    if (parent === "cellXfs") styles.push({ font: fontId === "0" ? undefined : fontId, isDate });
  });
  return styles;
}

/** The rows that hold something. Empty columns past `MAX_COLUMNS` are closed up. */
function rowsOf(xml: Uint8Array | undefined, strings: string[], styles: Style[], job: Job): Row[] {
  const rows: Row[] = [];
  let [line, column] = [0, 0];
  let [cells, font]: [string[], string | undefined] = [[], undefined];
  walk(xml, (tag, { r, t = "n", s = "0", hidden = "" }, text) => {
    if (tag === "c") {
      const letters = [...(r ?? "").replace(/\d/g, "")];
      column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
      const style = styles[Number(s)];
      const value = cellText(t === "s" ? (strings[Number(text)] ?? "") : text, t, style);
      if (!value.trim()) return;
      if (cells.length === 0) font = style?.font;
      while (cells.length < Math.min(column - 1, MAX_COLUMNS)) cells.push("");
      cells.push(value);
    } else if (tag === "row") {
      line = Number(r) || line + 1;
      const role = /^(1|true)$/.test(hidden) ? "hidden" : undefined;
      // One row past the limit is enough to refuse the sheet, if it is chosen.
      if (cells.length > 0 && rows.length <= 3 * job.maxEntries)
        rows.push({ line, text: "", cells, font, blanksAbove: line - 1 - (rows.at(-1)?.line ?? 0), role });
      [cells, column] = [[], 0];
    }
  });
  return rows;
}

/** A date is written in digits, so that it is never taken for a word. */
function cellText(text: string, type: string, style: Style | undefined): string {
  if (type === "e" || !text) return "";
  if (type === "b") return text === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return text.replace(/_x000D_/g, "");
  const date = style?.isDate && new Date(DAY_ZERO + Number(text) * 86_400_000).toJSON();
  return date ? date.slice(0, 10) : String(Number(text));
}
