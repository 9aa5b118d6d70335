import type { Layout } from "../../../shared/words/reading.ts";
import { namedColumns } from "./column-names.ts";
import { Unreadable } from "./notes.ts";
import { type Columns, filled, type Job, most, type Row, type Table } from "./table.ts";
import { withoutMarker } from "./typed.ts";

const MAX_COLUMNS = 50;
const SAMPLE_ROWS = 200;

/** Cells of this many words, on average, are sentences rather than things to guess. */
const WORDS_IN_A_SENTENCE = 2.5;

/** A column that holds text, rather than numbers or nothing. */
interface Column {
  number: number;
  meanWords: number;
  /** Filled on most rows, and with few repeats, as a column of topics is not. */
  isVaried: boolean;
}

/** Takes the owner's choices, then the columns' names, then what the kind of file says, and last of all a guess. */
export function chooseColumns(
  table: Table,
  header: Row | undefined,
  body: Row[],
  { choices, notes }: Job,
): Layout {
  const sample = body.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.slice(0, MAX_COLUMNS));
  const width = table.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  const texts = textColumns(sample);
  const named = namedColumns(header?.cells.slice(0, MAX_COLUMNS) ?? []);
  const known = named.word && named.hint ? named : table.columns;
  const { word, hint } = known ?? (named.word ? named : guessColumns(texts, named.hint));
  const isGrid =
    !known && !header && !choices.hintColumn && (body.length === 1 || isGridOfWords(sample, texts));

  const wordColumn = choices.wordColumn ?? (isGrid ? "all" : word === choices.hintColumn ? hint || 1 : word);
  const otherColumn = hint === wordColumn ? word : hint;
  const hintColumn = wordColumn === "all" || otherColumn > width ? 0 : otherColumn;
  const layout = { wordColumn, hintColumn: choices.hintColumn ?? hintColumn, header: header !== undefined };
  if (Math.max(Number(wordColumn) || 0, layout.hintColumn) > width && body.length > 0)
    throw new Unreadable("no_such_column");

  const isOpen = !known && choices.wordColumn === undefined && texts.length > 1;
  const isPlainPair = texts.length === 2 && (named.hint || (choices.header !== undefined && word < hint));
  if (isOpen && isGrid) notes.add("every_cell");
  else if (isOpen && !layout.hintColumn && choices.hintColumn !== 0) notes.add("one_column");
  else if (isOpen && layout.hintColumn && !isPlainPair && !named.word) notes.add("columns");
  const mayHaveHeader = known ? standsOut(sample) : texts.length > 1 && filled(sample[0] ?? []).length > 1;
  if (mayHaveHeader && !header && choices.header === undefined && !table.isVerbatim && body.length > 1)
    notes.add("maybe_header", body[0]?.line);
  return layout;
}

/** Words, then hints, unless the first column is clearly the sentences. */
function guessColumns(texts: Column[], namedHint: number): Columns {
  const unnamed = texts.filter(({ number }) => number !== namedHint);
  const first = unnamed.find(({ isVaried }) => isVaried) ?? unnamed[0];
  const others = unnamed.filter((column) => column !== first);
  const second = others.find((column) => column.isVaried && isSentences(column)) ?? others[0];
  if (!first || !second || namedHint) return { word: first?.number ?? 1, hint: namedHint };
  const isHintFirst = isSentences(first) && first.meanWords >= 2 * second.meanWords;
  return isHintFirst
    ? { word: second.number, hint: first.number }
    : { word: first.number, hint: second.number };
}

/** Three or more short cells on at least half of the rows, or on any row if no cell has two words. */
function isGridOfWords(sample: string[][], [, ...later]: Column[]): boolean {
  const isShort = (cells: string[]): boolean => cells.filter(hasLetters).length < 3;
  const isNarrow = later.some(({ meanWords }) => meanWords > 1)
    ? most(sample, isShort)
    : sample.every(isShort);
  return (
    !isNarrow && !later.some(isSentences) && !sample.every(([, second = ""]) => second.trim().includes(" "))
  );
}

/** Whether the first row has capitals all along it, as "Deutsch - Englisch" does, and most others have not. */
function standsOut([first = [], ...rest]: string[][]): boolean {
  const isCapitalised = (cells: string[]): boolean =>
    cells.every((cell) => /^\s*\p{Lu}\p{L}+\s*$/u.test(cell));
  return first.length > 1 && isCapitalised(first) && !rest.some(isCapitalised);
}

function textColumns(sample: string[][]): Column[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => {
    const cells = filled(sample.map((row) => row[index] ?? ""));
    const words = cells.reduce((sum, cell) => sum + withoutMarker(cell).split(/\s+/, 50).length, 0);
    const isText = cells.filter(hasLetters).length * 2 >= Math.max(1, cells.length);
    const isVaried = new Set(cells).size > sample.length * 0.7;
    return isText ? { number: index + 1, meanWords: words / cells.length, isVaried } : [];
  }).flat();
}

function isSentences({ meanWords }: Column): boolean {
  return meanWords >= WORDS_IN_A_SENTENCE;
}

function hasLetters(cell: string): boolean {
  return /\p{L}/u.test(cell);
}
