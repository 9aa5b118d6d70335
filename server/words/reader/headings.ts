import { isColumnName, meansWord, namedColumns } from "./column-names.ts";
import { filled, type Job, most, type Row, type Table } from "./table.ts";

const HEADER_WITHIN_ROWS = 20;
const TITLE =
  /\b(words|word list|spellings?|vo[ck]ab\p{L}*)\b|\b(week|unit[ée]?|lesson|year|grade|list[ae]?|woche|lektion|semaine|leçon|semana|unidad) \d/iu;

/** Whether a first line reads like "Week 3" or "Spelling words". One word alone could be on the list. */
export function readsLikeTitle(text: string): boolean {
  return meansWord(text) || (text.trim().includes(" ") && TITLE.test(text));
}

function isWide(rows: Row[]): boolean {
  return most(rows, ({ cells }) => filled(cells).length > 1);
}

/** The row that names the columns, if there is one, and the rows of entries beneath it. */
export function splitHeadings(table: Table, job: Job): { header: Row | undefined; body: Row[] } {
  const at = headerIndex(table, job.choices.header ?? table.header);
  const [header, below] = [table.rows[at], table.rows.slice(at + 1)];
  if (table.isVerbatim) return { header, body: below };
  const isTitle = titleTest(below, table, at < 0 && (job.choices.header !== false || isWide(below)), job);
  const body = below.filter(
    (row, index) => !isTitle(row, index) && row.cells.join() !== header?.cells.join(),
  );
  const kept = new Set(body);
  for (const row of table.rows) if (!kept.has(row)) job.notes.add("heading", row.line);
  return { header, body };
}

function headerIndex({ rows, columns }: Table, hasHeader: boolean | undefined): number {
  const top = rows.slice(0, HEADER_WITHIN_ROWS).map(({ cells }) => cells.slice(0, 50));
  const firstWide = top.findIndex((cells) => filled(cells).length > 1);
  if (hasHeader === false) return -1;
  const named = top.findIndex((cells, index) => {
    const { word, hint } = namedColumns(cells);
    const isSure = cells.some(isColumnName);
    if (rows[index]?.isMarked || rows[index]?.line === rows[index + 1]?.line) return false;
    if (cells.length === 1) return index < 3 && meansWord(cells.join()) && (!index || isGap(rows, index - 1));
    // At the top of a table, one sure name or two likely ones will do. Lower down it takes both.
    if (index > Math.max(0, firstWide)) return word && hint && isSure;
    const numbers = (at: number): boolean =>
      rows.slice(index + 1).every((row) => /^\s*\d+\.?\s*$/.test(row.cells[at] ?? ""));
    const headsNumbers =
      index < rows.length - 1 && cells.some((cell, at) => /[\p{L}#]/u.test(cell) && numbers(at));
    return (word && hint) || (!columns && (isSure || (index === firstWide && headsNumbers)));
  });
  return named >= 0 || !hasHeader ? named : isWide(rows) ? Math.max(0, firstWide) : 0;
}

/** Tells a title, a count or the heading of a section from an entry. */
function titleTest(
  rows: Row[],
  table: Table,
  mayOpenWithTitle: boolean,
  job: Job,
): (row: Row, index: number) => boolean {
  const firstMarked = most(rows, (row) => row.isMarked) ? rows.findIndex((row) => row.isMarked) : -1;
  const hasHints = isWide(rows);
  const isBracketed = (text: string): boolean => /^\[[^\]]+\]$/.test(text);
  const bracketsHead = !most(rows, ({ cells }) => isBracketed(cells[0] ?? ""));
  return ({ line, cells, isMarked }, index) => {
    if (isMarked) return false;
    const [text = "", hint] = filled(cells).map((cell) => cell.trim());
    const opensBlock = index === 0 || isGap(rows, index - 1);
    const headsMarks = opensBlock && rows.slice(index + 1, index + 4).some((row) => row.isMarked);
    if (index < firstMarked || (firstMarked >= 0 && headsMarks)) return true;
    if (!hint && text.endsWith(":")) return opensBlock || !hasHints || table.separator !== undefined;
    if (!hint && bracketsHead && isBracketed(text)) return true;
    if (index > 0 || !mayOpenWithTitle || line === (rows[1]?.line ?? line)) return false;

    const standsApart = isGap(rows, 0) && !most(rows.slice(1), (_, at) => isGap(rows, at + 1));
    const lacksHint = !hint && hasHints;
    const isLikeTitle = readsLikeTitle(cells.join(" ")) && (!hint || !hasHints || standsApart);
    if (isLikeTitle || text === String(rows.length - 1) || (standsApart && lacksHint)) return true;
    const isOddOneOut =
      !hint && rows.length > 2 && rows.slice(1).every((row) => filled(row.cells).length > 1);
    if (job.choices.header === undefined && (standsApart || isOddOneOut)) job.notes.add("maybe_title", line);
    return false;
  };
}

/** Whether a line was left blank under this row. */
function isGap(rows: Row[], index: number): boolean {
  return (rows[index + 1]?.line ?? 0) > (rows[index]?.line ?? 0) + 1;
}
