import type { Layout } from "../../../shared/games/hangman/words/reading.ts";
import { namedColumns } from "./column-names.ts";
import { type Job, Unreadable } from "./job.ts";
import { type Columns, filled, MAX_COLUMNS, type Row, type Table } from "./table.ts";
import { withoutMarker } from "./typed.ts";

const SAMPLE_ROWS = 200;
/** Cells of this many words, on average, are sentences rather than things to guess. */
const SENTENCE = 2.5;

/** A column of text. A varied one is filled on most rows and seldom repeats, unlike a column of topics. */
type Column = { number: number; meanWords: number; isVaried: boolean };

/** Takes the owner's choices, then the columns' names, then what the kind of file says, and last of all a guess. */
export function chooseColumns(table: Table, header: Row | undefined, body: Row[], job: Job): Layout {
  const { choices } = job;
  const sample = body.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.slice(0, MAX_COLUMNS));
  const texts = textColumns(sample);
  const named = namedColumns(header?.cells.slice(0, MAX_COLUMNS) ?? []);
  const known = named.every(Boolean) ? named : table.columns;
  const [word, hint] = known ?? (named[0] ? named : guessColumns(texts, named[1]));
  const isGrid = !known && !header && !choices.hintColumn && isGridOfWords(sample, texts);

  const width = table.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  const wordColumn = choices.wordColumn ?? (isGrid ? "all" : word === choices.hintColumn ? hint || 1 : word);
  const other = wordColumn === hint ? word : hint;
  const hintColumn = choices.hintColumn ?? (wordColumn === "all" || other > width ? 0 : other);
  if (Math.max(Number(wordColumn) || 0, hintColumn) > width) throw new Unreadable("no_such_column");

  const isPlainPair =
    texts.length === 2 && hint > 0 && (named[1] > 0 || (choices.header !== undefined && word < hint));
  const isChosen = choices.wordColumn !== undefined || (named[0] > 0 && choices.hintColumn !== undefined);
  if (!known && texts.length > 1 && !isPlainPair && !isChosen)
    job.note(isGrid ? "every_cell" : hintColumn ? "columns" : "one_column");
  const [first = [], ...rest] = sample.map(filled);
  const mayBeHeader =
    first.length > 1 &&
    rest.length > 0 &&
    (known ? isTitled(first) && !rest.some(isTitled) : texts.length > 1);
  if (mayBeHeader && !header && choices.header === undefined) job.note("maybe_header", body[0]?.line);
  return {
    wordColumn,
    hintColumn,
    header: header !== undefined,
    separator: table.separator,
    sheet: table.sheet,
  };
}

/** Words, then hints, unless the first column is clearly the sentences. */
function guessColumns(texts: Column[], namedHint: number): Columns {
  const unnamed = texts.filter(({ number }) => number !== namedHint);
  const [first, ...others] = unnamed.toSorted((a, b) => Number(b.isVaried) - Number(a.isVaried));
  const second = others.find(({ isVaried, meanWords }) => isVaried && meanWords >= SENTENCE) ?? others[0];
  if (!first || !second || namedHint) return [first?.number ?? 1, namedHint];
  const isHintFirst = first.meanWords >= Math.max(SENTENCE, 2 * second.meanWords);
  return isHintFirst ? [second.number, first.number] : [first.number, second.number];
}

/** One row, or three and more short cells on half of the rows, or on any row if no cell has two words. */
function isGridOfWords(sample: string[][], [, ...later]: Column[]): boolean {
  const longest = Math.max(...later.map(({ meanWords }) => meanWords));
  const wide = sample.filter((cells) => filled(cells).length > 2).length;
  const hasHints = longest >= SENTENCE || sample.every(([, second = ""]) => second.trim().includes(" "));
  return (
    sample.length === 1 || (later.length > 1 && !hasHints && (longest === 1 || wide * 2 >= sample.length))
  );
}

/** Single words with capitals, as in "Deutsch - Englisch". */
function isTitled(cells: string[]): boolean {
  return cells.every((cell) => /^\p{Lu}\p{L}+$/u.test(cell.trim()));
}

function textColumns(sample: string[][]): Column[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => {
    const cells = filled(sample.map((row) => row[index] ?? ""));
    if (cells.filter((cell) => /\p{L}/u.test(cell)).length * 2 < Math.max(1, cells.length)) return [];
    const words = cells.flatMap((cell) => withoutMarker(cell).split(/\s+/, 20));
    const isVaried = new Set(cells).size > sample.length * 0.7;
    return { number: index + 1, meanWords: words.length / cells.length, isVaried };
  }).flat();
}
