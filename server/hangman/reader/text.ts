import { CsvError, parse } from "csv-parse/sync";
import { ANKI_HEADER, readAnkiHeaders, withoutHtml } from "./anki.ts";
import { type Job, Unreadable } from "./job.ts";
import { readJson } from "./json.ts";
import { separatorOf } from "./separator.ts";
import { filled, type Row, type Table } from "./table.ts";
import { type Line, typedRows, unrolled } from "./typed.ts";

/** Byte-order marks, zero-width spaces, soft hyphens, direction marks, padding and DOS's end of file. */
const INVISIBLE = /[\ufeff\u200b\u2060\u00ad\u200e\u200f\0\cZ]/g;
const MARKUP = /^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table|[uo]l)\b)/i;
/** The first line by which some programs tell Excel the separator. */
const DECLARATION = /^"?sep=(.)"?$/im;
const LINE = /([^\n\r\v\f\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]|$)/g;
/** Not "#1 Apple", and not the "#" that heads a column of numbers. */
const COMMENT = /^(#(?![\d,;\t|]| \|)|\/\/)/;
/** A code fence, a rule, or a spreadsheet's empty row. */
const DECORATION = /^(```\w*|[-=_*~|:+ ]{3,}|[,;\s]+)$/;
/** Cells take far more memory than their text. */
const MAX_CELLS = 3_000_000;

export function readText(whole: string, job: Job): Table {
  const text = whole.replace(INVISIBLE, "");
  if (MARKUP.test(text)) throw new Unreadable("not_text");
  let cells = 0;
  for (const _ of text.matchAll(/[,;|\t[{]/g)) job.limit(++cells, MAX_CELLS / job.maxEntries);

  const anki = readAnkiHeaders(text);
  const given = job.choices.separator ?? anki?.separator ?? DECLARATION.exec(text)?.[1];
  const json = !given && readJson(text, job);
  if (json) return json;
  const written = linesOf(text.replace(ANKI_HEADER, "").replace(DECLARATION, ""), job);
  const lines = given || job.choices.wordColumn ? written : unrolled(written, job);
  const separator = given ?? separatorOf(lines, job);
  if (!separator) return { kind: "typed", rows: typedRows(lines, job), columns: [1, 2] };
  const rows = rowsOf(lines, separator, job).filter((row) => filled(row.cells).length > 0);
  if (anki?.isHtml) for (const row of rows) row.cells = row.cells.map(withoutHtml);
  return { rows, separator, columns: anki?.columns };
}

/** The lines that hold something, without comments, underlined titles or rules. */
function linesOf(whole: string, job: Job): Line[] {
  const lines: Line[] = [];
  let line = 0;
  for (const [, text = ""] of whole.matchAll(LINE)) {
    line += 1;
    const trimmed = text.trim();
    // Lower down than the first line of a block, a rule only divides the list.
    const isUnderTitle = lines.at(-1)?.line === line - 1 && (lines.at(-2)?.line ?? -3) < line - 3;
    if (COMMENT.test(trimmed)) job.note("heading", line);
    else if (isUnderTitle && /^(={3,}|-{3,})$/.test(trimmed)) job.note("heading", lines.pop()?.line);
    else if (trimmed && !DECORATION.test(trimmed)) job.limit(lines.push({ line, text }), 2);
  }
  return lines;
}

function rowsOf(lines: Line[], delimiter: string, job: Job): Row[] {
  const split = ({ line, text }: Line): Row => ({ line, cells: text.split(delimiter, 2 * job.maxEntries) });
  if (delimiter === "\n" || !lines.some(({ text }) => text.includes('"'))) return lines.map(split);
  const leniently = { record_delimiter: "\n", ltrim: true, relax_quotes: true, relax_column_count: true };
  try {
    let index = 0;
    return parse(lines.map(({ text }) => text).join("\n"), { delimiter, ...leniently }).map((cells) => {
      const [line, height] = [lines[index]?.line ?? 0, cells.join("").split("\n").length];
      if (height > 1) job.note("tall_cell", line);
      index += height;
      return { line, cells };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    job.note("open_quote");
    return lines.map(split);
  }
}
