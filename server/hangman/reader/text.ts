import { CsvError, parse } from "csv-parse/sync";
import { readAnki } from "./anki.ts";
import { readJson } from "./json.ts";
import { markOutline } from "./outline.ts";
import { separatorOf, unrolled } from "./separator.ts";
import { filled, type Job, openRows, type Row, type Table } from "./table.ts";
import { typedRows, withoutMarkdown } from "./typed.ts";

/** Byte-order marks, zero-width spaces, soft hyphens, direction marks, padding and DOS's end of file. */
const INVISIBLE = /[\ufeff\uffff\u200b\u2060\u00ad\u200e\u200f\0\cZ]/g;
const LINE_BREAK = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Cells take far more memory than their text. */
const MAX_CELLS = 3_000_000;
/** Stands in for a stray quotation mark while the rows are parsed. */
const STRAY = "\uffff";

export function readText(whole: string, job: Job): Table {
  const text = whole.replace(INVISIBLE, "").replace(LINE_BREAK, "\n");
  let cells = 0;
  for (const _ of text.matchAll(/[,;|\t[{]/g)) job.limit(++cells, MAX_CELLS / job.maxEntries);

  const given = job.choices.separator ?? /^"?sep=(.)"?[,;\t]*$/im.exec(text)?.[1];
  const exported =
    readAnki(text, job, (separator) => cellsOf(linesIn(text, job), separator, job)) ??
    (!given && readJson(text, job));
  if (exported) return exported;

  const rows = unrolled(markOutline(linesIn(text, job)), given, job);
  const separator = given ?? separatorOf(openRows(rows));
  if (!separator) return { kind: "typed", rows: typedRows(rows, job) };
  const table = cellsOf(rows, separator, job);
  const names = table.find(({ role }) => role === "names");
  for (const row of separator === "|" ? table : []) {
    row.cells = row.cells.map(withoutMarkdown);
    // Text around a Markdown table is no part of it.
    if (names && !row.role && row.cells.length === 1)
      [row.role, row.question] = ["heading", /[.!]\s*$/.test(row.text) ? undefined : "odd_heading"];
  }
  return { kind: "cells", rows: table, separator, names };
}

/** The lines that are not blank. A spreadsheet's empty row is blank. */
function linesIn(whole: string, job: Job): Row[] {
  const rows: Row[] = [];
  let line = 0;
  for (const [text] of whole.matchAll(/^.*$/gm)) {
    line += 1;
    const blanksAbove = line - 1 - (rows.at(-1)?.line ?? 0);
    if (/[^,;\s]/.test(text)) job.limit(rows.push({ line, text, cells: [], blanksAbove }), 10);
  }
  return rows;
}

function cellsOf(lines: Row[], delimiter: string, job: Job): Row[] {
  const split = (row: Row): Row => ({ ...row, cells: row.text.split(delimiter, 2 * job.maxEntries) });
  if (delimiter === "\n" || !lines.some(({ text }) => text.includes('"'))) return lines.map(split);
  const leniently = { record_delimiter: "\n", ltrim: true, relax_quotes: true, relax_column_count: true };
  const whole = hideStrayQuotes(lines.map(({ text }) => text).join("\n"), delimiter, job);
  try {
    let index = 0;
    return parse(whole, { delimiter, ...leniently }).flatMap((cells) => {
      const [first, ...rest] = lines.slice(index, index + cells.join("").split("\n").length);
      index += 1 + rest.length;
      if (!first || filled(cells).length === 0) return [];
      if (rest.length > 0) job.remark("tall_cell", first.line);
      const text = [first, ...rest].map((row) => row.text).join(" ");
      return { ...first, text, cells: cells.map((cell) => cell.replaceAll(STRAY, '"')) };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    job.remark("open_quote");
    return lines.map(split);
  }
}

/** A quotation mark that opens a cell is stray if it is never closed, or if it would swallow whole rows. */
function hideStrayQuotes(text: string, delimiter: string, job: Job): string {
  const sign = delimiter.replace(/\W/g, "\\$&");
  const quoted = new RegExp(`(?<=^|${sign})( {0,9})"((?:[^"]|""){0,5000}"(?= {0,9}(?:${sign}|$)))?`, "gm");
  const divides = new RegExp(delimiter === "\t" ? sign : `${sign}(?! )`);
  return text.replace(quoted, (cell, spaces: string, rest: string | undefined) => {
    const [, ...below] = rest?.split("\n") ?? [];
    if (rest && (below.length === 0 || !below.every((line) => divides.test(line)))) return cell;
    job.remark("open_quote");
    return spaces + STRAY + (rest ?? "").replaceAll('"', STRAY);
  });
}
