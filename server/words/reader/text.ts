import { CsvError, parse } from "csv-parse/sync";
import { readJson } from "./json.ts";
import { type Line, linesOf } from "./lines.ts";
import { type Notes, Unreadable } from "./notes.ts";
import { readPreamble, withoutHtml } from "./preamble.ts";
import { unrolled } from "./runs.ts";
import { separatorOf } from "./separator.ts";
import { filled, type Job, type Row, type Table } from "./table.ts";
import { typedRows } from "./typed.ts";

/** Byte-order marks, zero-width spaces, soft hyphens, direction marks, padding and DOS's end of file. */
const INVISIBLE = /[\ufeff\u200b\u2060\u00ad\u200e\u200f\0\cZ]/g;
const MARKUP = /^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table|[uo]l)\b)/i;

/** Each of these may begin a cell, and cells take far more memory than their text. */
const CELL_SIGN = /[,;|\t[{]/g;
const MAX_CELLS = 3_000_000;

/** Text to rows. */
export function tableOf(whole: string, job: Job): Table {
  const { text, separator: declared, columns, isHtml } = readPreamble(whole.replace(INVISIBLE, ""));
  if (MARKUP.test(text)) throw new Unreadable("not_text");
  let cells = 0;
  for (const _ of text.matchAll(CELL_SIGN)) if (++cells > MAX_CELLS) throw new Unreadable("too_many_entries");

  const given = job.choices.separator ?? declared;
  const json = given === undefined && readJson(text, job);
  if (json) return json;
  const lines = given || job.choices.wordColumn ? linesOf(text, job) : unrolled(linesOf(text, job), job);
  const separator = given ?? separatorOf(lines, job.notes);
  if (!separator) return { rows: typedRows(lines, job), columns: { word: 1, hint: 2 } };
  const rows = rowsOf(lines, separator, job).filter((row) => filled(row.cells).length > 0);
  if (isHtml) for (const row of rows) row.cells = row.cells.map(withoutHtml);
  return { rows, separator, columns };
}

function rowsOf(lines: Line[], separator: string, { maxEntries, notes }: Job): Row[] {
  const isQuoted = separator !== "\n" && lines.some(({ text }) => text.includes('"'));
  return (
    (isQuoted && quotedRows(lines, separator, notes)) ||
    lines.map(({ line, text }) => ({ line, cells: text.split(separator, 2 * maxEntries) }))
  );
}

function quotedRows(lines: Line[], delimiter: string, notes: Notes): Row[] | undefined {
  const leniently = { record_delimiter: "\n", ltrim: true, relax_quotes: true, relax_column_count: true };
  try {
    let index = 0;
    return parse(lines.map(({ text }) => text).join("\n"), { delimiter, ...leniently }).map((cells) => {
      const line = lines[index]?.line ?? 0;
      const height = cells.join("").split("\n").length;
      if (height > 1) notes.add("tall_cell", line);
      index += height;
      return { line, cells };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    notes.add("open_quote");
    return undefined;
  }
}
