import { isColumnName, namedColumns } from "./column-names.ts";
import { type Layout, MAX_COLUMNS, NAME_THE_COLUMNS, readColumns } from "./columns.ts";
import type { Draft, Line } from "./draft.ts";
import type { Notes } from "./notes.ts";
import { filled, rowsOf } from "./rows.ts";
import { SEPARATORS, separatorOf } from "./separator.ts";
import { readUnnamedTable } from "./unnamed-table.ts";

const HEADER_WITHIN_LINES = 20;

/** The first line by which some programs tell Excel the separator. */
const DECLARATION = /^"?sep=([^\s"]|\t)"?$/i;

/** The row that names the columns, and its place among the lines. */
interface Header extends Layout {
  index: number;
}

/** The entries of a table, if the lines are one. */
export function readTable(lines: Line[], notes: Notes): Draft[] | undefined {
  const [, declared] = DECLARATION.exec(lines[0]?.text ?? "") ?? [];
  const body = declared ? lines.slice(1) : lines;
  const header = findHeader(body, declared ? [declared] : [...SEPARATORS.keys()]);
  if (!header) {
    const separator = declared ?? separatorOf(body);
    return separator ? readUnnamedTable(rowsOf(body, separator, notes), separator, notes) : undefined;
  }
  for (const { number } of body.slice(0, header.index + 1)) notes.heading(number);
  const rows = rowsOf(body.slice(header.index + 1), header.separator, notes);
  if (header.hint < 0 && rows.some(({ cells }) => filled(cells).length > 1)) {
    notes.add(`Only column ${header.word + 1} was read, with no hints. ${NAME_THE_COLUMNS}`);
  }
  return readColumns(rows, header, notes);
}

function findHeader(lines: Line[], separators: string[]): Header | undefined {
  const headers = lines
    .slice(0, HEADER_WITHIN_LINES)
    .flatMap((_, index) => separators.flatMap((separator) => headerAt(lines, index, separator) ?? []));
  return headers.find(({ hint }) => hint >= 0) ?? headers[0];
}

/** At the top of the table, one sure name or two likely ones make a header. Lower down it takes both. */
function headerAt(lines: Line[], index: number, separator: string): Header | undefined {
  const [cells = [], ...above] = lines
    .slice(0, index + 1)
    .map(({ text }) => text.split(separator, MAX_COLUMNS))
    .reverse();
  const { word, hint } = namedColumns(cells);
  const namesBoth = word >= 0 && hint >= 0;
  const isSure = cells.some(isColumnName);
  const isTop = above.every((row) => filled(row).length < 2);
  const isHeader = isTop ? namesBoth || isSure : namesBoth && isSure;
  const isWholeList = index === lines.length - 1 && !(namesBoth && cells.length < 4);
  if (cells.length < 2 || !isHeader || isWholeList) return undefined;

  const column = word >= 0 ? word : cells.findIndex((cell, at) => at !== hint && couldNameWords(cell));
  return column < 0 ? undefined : { word: column, hint, separator, width: cells.length, index };
}

function couldNameWords(cell: string): boolean {
  return /\p{L}{3}/u.test(cell) && !/^\W*number\W*$/i.test(cell);
}
