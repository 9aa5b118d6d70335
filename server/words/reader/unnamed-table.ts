import { MAX_COLUMNS, NAME_THE_COLUMNS, readColumns } from "./columns.ts";
import { type Draft, most } from "./draft.ts";
import { readsLikeTitle } from "./headings.ts";
import { withoutMarker } from "./markers.ts";
import type { Notes } from "./notes.ts";
import { filled, type Row } from "./rows.ts";
import { SEPARATORS } from "./separator.ts";

const SAMPLE_ROWS = 200;

/** Cells of this many words, on average, are sentences rather than things to guess. */
const WORDS_IN_A_SENTENCE = 2.5;

/** A column that holds text, rather than numbers or nothing. */
interface Column {
  index: number;
  meanWords: number;
}

/** With no names to go by, the cells' shapes tell a word and its hint from several words on a line. */
export function readUnnamedTable(allRows: Row[], separator: string, notes: Notes): Draft[] {
  const rows = withoutTitles(allRows, notes);
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.slice(0, MAX_COLUMNS));
  const [first, ...others] = textColumns(sample);
  if (!first || rows.length === 1 || isGridOfWords(sample, others)) {
    notes.add(
      `Everything between the ${SEPARATORS.get(separator) ?? "separators"} was read as a word of its own.`,
    );
    return rows.flatMap(({ line, cells }) =>
      filled(cells).map((cell) => ({ line, word: withoutMarker(cell) })),
    );
  }
  const width = Math.min(MAX_COLUMNS, ...sample.map(({ length }) => length).filter((length) => length > 1));
  const second = others.find((column) => column.index < width && isSentences(column)) ?? others[0];
  if (!second) {
    if (rows.some(({ cells }) => filled(cells).length > 1))
      notes.add(`Only column ${first.index + 1} was read.`);
    return readColumns(rows, { word: first.index, hint: -1, width, separator }, notes);
  }
  const [top, ...rest] = rows.map(({ cells }) => filled(cells).length > 1);
  if (!top && rest.every(Boolean)) notes.maybeTitle(rows[0]?.line);
  const isHintFirst = first.meanWords >= Math.max(WORDS_IN_A_SENTENCE, 2 * second.meanWords);
  const [word, hint] = isHintFirst ? [second.index, first.index] : [first.index, second.index];
  notes.add(
    `From line ${rows[0]?.line} on, column ${word + 1} was read as the words and column ${hint + 1} as their hints. ${NAME_THE_COLUMNS}`,
  );
  return readColumns(rows, { word, hint, width: Math.max(width, word + 1, hint + 1), separator }, notes);
}

/** Three or more short cells on at least half of the rows, or on any row if no cell has two words. */
function isGridOfWords(sample: string[][], laterColumns: Column[]): boolean {
  const isShort = (cells: string[]): boolean => cells.filter(hasLetters).length < 3;
  const hasPhrases = laterColumns.some(({ meanWords }) => meanWords > 1);
  const isNarrow = hasPhrases ? most(sample, isShort) : sample.every(isShort);
  const secondIsPhrases = sample.every(([, second = ""]) => second.trim().includes(" "));
  return !isNarrow && !secondIsPhrases && !laterColumns.some(isSentences);
}

function isSentences({ meanWords }: Column): boolean {
  return meanWords >= WORDS_IN_A_SENTENCE;
}

function textColumns(sample: string[][]): Column[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => {
    const cells = filled(sample.map((row) => row[index] ?? ""));
    const words = cells.reduce((sum, cell) => sum + withoutMarker(cell).split(/\s+/).length, 0);
    return cells.filter(hasLetters).length * 2 >= Math.max(1, cells.length)
      ? { index, meanWords: words / cells.length }
      : [];
  }).flat();
}

/** Drops a title or a count above the rows, and headings such as "Fruits:" among them. */
function withoutTitles(rows: Row[], notes: Notes): Row[] {
  return rows.filter(({ line, cells }, index) => {
    const isHeading = filled(cells).length === 1 && cells.join("").trimEnd().endsWith(":");
    if (!isHeading && !(index === 0 && startsWithTitle(rows))) return true;
    notes.heading(line);
    return false;
  });
}

function startsWithTitle([first, ...rest]: Row[]): boolean {
  const [second, third] = rest;
  if (!first || !second) return false;
  const [text = "", ...others] = filled(first.cells).map((cell) => cell.trim());
  if (others.length > 0) {
    // Text above a column of numbers, as in "No,Fruit", names that column.
    const isNumbers = (at: number): boolean =>
      rest.every(({ cells }) => /^\s*\d+\.?\s*$/.test(cells[at] ?? ""));
    return first.cells.slice(0, MAX_COLUMNS).some((cell, at) => /[\p{L}#]/u.test(cell) && isNumbers(at));
  }
  const standsApart = second.line > first.line + 1 && third?.line === second.line + 1;
  const headsColumns = standsApart && most(rest, ({ cells }) => filled(cells).length > 1);
  return headsColumns || readsLikeTitle(text) || text === String(rest.length);
}

function hasLetters(cell: string): boolean {
  return /\p{L}/u.test(cell);
}
