import { isColumnName, meansWord, namedColumns } from "./column-names.ts";
import type { Job } from "./job.ts";
import { filled, MAX_COLUMNS, most, type Row, type Table } from "./table.ts";

const HEADER_WITHIN_ROWS = 20;
const TITLE =
  /\b(words|word list|spellings?|vo[ck]ab\p{L}*)\b|\b(week|unit[ée]?|lesson|year|grade|list[ae]?|woche|lektion|semaine|leçon|semana|unidad) \d/iu;
const BRACKETED = /^\[[^\]]+\]$/;
const NUMBER = /^\s*\d+\.?\s*$/;

/** The row that names the columns, if there is one, and the rows of entries beneath it. */
export function splitHeadings(table: Table, job: Job): { header: Row | undefined; body: Row[] } {
  const { rows } = table;
  const hasHeader = job.choices.header ?? table.header;
  const top = most(rows, isWide) ? rows.findIndex(isWide) : 0;
  const named = rows.slice(0, HEADER_WITHIN_ROWS).findIndex((_, index) => namesColumns(table, index, top));
  const at = hasHeader === false ? -1 : hasHeader && named < 0 ? top : named;
  const [header, below] = [rows[at], rows.slice(at + 1)];
  if (table.kind === "json") return { header, body: below };

  const hasTitle = !header && (hasHeader !== false || top > 0) && opensWithTitle(rows, job);
  const body = withoutSections(below.slice(hasTitle ? 1 : 0), table).filter(
    ({ cells }) => cells.join() !== header?.cells.join(),
  );
  const kept = new Set(body);
  for (const row of rows) if (!kept.has(row)) job.note("heading", row.line);
  return { header, body };
}

/** At the top of a table, one sure name or two likely ones will do. Lower down it takes both. */
function namesColumns({ rows, columns }: Table, index: number, top: number): boolean {
  const [row, ...below] = rows.slice(index, index + HEADER_WITHIN_ROWS);
  if (!row || row.isMarked || row.line === below[0]?.line) return false;
  const cells = row.cells.slice(0, MAX_COLUMNS);
  if (cells.length === 1) return index < 3 && meansWord(cells.join()) && (!index || isGap(rows, index - 1));
  const [namesBoth, isSure] = [namedColumns(cells).every(Boolean), cells.some(isColumnName)];
  if (index > top || columns) return namesBoth && (isSure || index === top);
  const headsNumbers = (cell: string, at: number): boolean =>
    /[\p{L}#]/u.test(cell) && below.length > 0 && below.every((other) => NUMBER.test(other.cells[at] ?? ""));
  return namesBoth || isSure || (isWide(row) && cells.some(headsNumbers));
}

/** Whether the first row is a count, reads like "Week 3", or stands apart above words that all have hints. */
function opensWithTitle(rows: Row[], job: Job): boolean {
  const [first, ...rest] = rows;
  if (!first || first.isMarked || first.line === (rest[0] ?? first).line) return false;
  const text = filled(first.cells).join(" ").trim();
  const standsApart = isGap(rows, 0) && !most(rest, (_, index) => isGap(rest, index));
  const isLikeRest = isWide(first) && most(rest, isWide) && !standsApart;
  const isLikeTitle = text.includes(" ") && TITLE.test(isLikeRest ? (first.cells[0] ?? "") : text);
  const lacksHint = !isWide(first) && rest.every(isWide);
  if (text === String(rest.length) || (isLikeTitle && !isLikeRest)) return true;
  if (standsApart && !isWide(first) && most(rest, isWide)) return true;
  const isOdd =
    (standsApart || lacksHint || isLikeTitle) &&
    !text.endsWith(":") &&
    !BRACKETED.test(text) &&
    !rest[0]?.isMarked;
  if (isOdd && job.choices.header === undefined) job.note("maybe_title", first.line);
  return false;
}

/** Drops "Fruits:", "[Fruits]", and a line with no number or bullet above some that have one. */
function withoutSections(rows: Row[], { kind }: Table): Row[] {
  const firstMarked = most(rows, (row) => row.isMarked) ? rows.findIndex((row) => row.isMarked) : -1;
  const mayLackHint = kind === "typed" && most(rows, isWide);
  const bracketsHead = !most(rows, ({ cells }) => BRACKETED.test(cells[0] ?? ""));
  return rows.filter((row, index) => {
    const opensBlock = index === 0 || isGap(rows, index - 1);
    const headsMarks =
      firstMarked >= 0 && opensBlock && rows.slice(index, index + 4).some((next) => next.isMarked);
    const text = isWide(row) ? "" : row.cells.join("").trim();
    const isSection = text.endsWith(":") ? opensBlock || !mayLackHint : bracketsHead && BRACKETED.test(text);
    return row.isMarked || !(index < firstMarked || headsMarks || isSection);
  });
}

function isWide({ cells }: Row): boolean {
  return filled(cells).length > 1;
}

/** Whether a line was left blank under this row. */
function isGap(rows: Row[], index: number): boolean {
  return (rows[index + 1]?.line ?? 0) > (rows[index]?.line ?? 0) + 1;
}
