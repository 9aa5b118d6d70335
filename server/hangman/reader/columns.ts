import { entryFlawOf } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { Layout } from "../../../shared/games/hangman/words/reading.ts";
import { namedColumns, namesOtherColumn } from "./column-names.ts";
import {
  type Columns,
  countWords,
  filled,
  type Job,
  MAX_COLUMNS,
  quantile,
  type Row,
  sampleOf,
  share,
  type Table,
  Unreadable,
} from "./table.ts";
import { withoutMarker } from "./typed.ts";

/** Cells that usually have this many words are sentences rather than things to guess. */
const SENTENCE = 3;

/** A tick box, as a spreadsheet saves it. */
export const BOOLEAN = /^(TRUE|FALSE|WAHR|FALSCH|VRAI|FAUX|VERDADERO|FALSO)$/;

/** A column of text. Its shares are of all rows: those where it is filled, is new, and is a new playable word. */
interface Column {
  number: number;
  /** The median count of words in a cell. */
  words: number;
  filled: number;
  varied: number;
  playable: number;
}

/** Takes the owner's choices, then the columns' names, then what the kind of file says, and last of all a guess. */
export function chooseColumns(table: Table, names: Row | undefined, job: Job): Layout {
  const { choices } = job;
  const sample = sampleOf(table.rows.filter(({ role }) => !role));
  const all = textColumns(sample);
  const useful = all.filter(({ number }) => !namesOtherColumn(names?.cells[number - 1] ?? ""));
  const texts = useful.length > 0 ? useful : all;
  const named = namedColumns(names?.cells ?? []);
  const known = named.every(Boolean) ? named : table.columns;
  const [word, hint] = known ?? guessColumns(texts, named);
  const isGrid = !known && !names && table.kind === "cells" && isGridOfWords(sample, texts, job);

  const width = table.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  const wordColumn = choices.wordColumn ?? (isGrid ? "all" : word === choices.hintColumn ? hint || 1 : word);
  const other = wordColumn === hint ? word : hint;
  const hintColumn = choices.hintColumn ?? (wordColumn === "all" || other > width ? 0 : other);
  if (Math.max(Number(wordColumn) || 0, hintColumn) > width) throw new Unreadable("no_such_column");

  // Two columns are words and hints. Ask only if the words could as well be in a third, or in the first.
  const hasRival = texts.some(({ number, words, playable, varied }) =>
    number < word
      ? number !== named[1] && words <= SENTENCE && playable > varied / 2
      : number !== word && number !== hint && words < SENTENCE && playable > 1 / 2,
  );
  const isSettled = known || named[0] || choices.wordColumn || table.kind === "anki";
  if (!isSettled && (isGrid || hasRival)) job.remark(isGrid ? "every_cell" : "columns");
  return {
    wordColumn,
    hintColumn,
    header: names !== undefined,
    separator: table.separator,
    sheet: table.sheet,
  };
}

/** The words are in the first column that gives nearly as many as any, unless that one is clearly the sentences. */
function guessColumns(texts: Column[], [namedWord, namedHint]: Columns): Columns {
  const unnamed = texts.filter(({ number }) => number !== namedHint);
  const best = Math.max(...unnamed.map(({ playable }) => playable));
  const [first, ...later] = unnamed.filter(({ playable }) => playable >= 0.7 * best);
  const shorter = later.find(({ words }) => (first?.words ?? 0) >= Math.max(SENTENCE, 2 * words));
  const word = namedWord || ((shorter ?? first)?.number ?? 1);
  const others = unnamed.filter(
    ({ number, filled }) => number !== word && (filled > 1 / 3 || number === word + 1),
  );
  const varied = others.filter((column) => column.varied > 1 / 2);
  const hint =
    varied.find(({ words }) => words >= SENTENCE) ??
    varied.find(({ number }) => number > word) ??
    varied[0] ??
    others[0];
  return [word, namedHint || (hint?.number ?? 0)];
}

/** One row, columns headed "Week 1" and "Week 2", or three and more columns of words with no sentence among them. */
function isGridOfWords(sample: Row[], texts: Column[], { choices }: Job): boolean {
  const top = filled(sample[0]?.cells ?? []);
  if (choices.hintColumn || texts.length < 2) return false;
  if (
    top.length > 1 &&
    new Set(top.map((cell) => cell.replace(/\d+/, "").trim())).size === 1 &&
    new Set(top).size > 1
  )
    return true;
  const isWords = ({ words, playable, filled }: Column): boolean =>
    words < SENTENCE && playable > 0.7 * filled;
  // So many columns are no table, even if some hold phrases.
  const isAllWords = share(texts, isWords) >= (texts.length > 6 ? 0.7 : 1);
  const isWide =
    sample.length === 1 || (texts.length > 2 && !sample.every(({ cells }) => cells[1]?.trim().includes(" ")));
  return !choices.header && isWide && isAllWords;
}

function textColumns(sample: Row[]): Column[] {
  const isText = (cell: string): boolean =>
    /\p{L}/u.test(cell) && !BOOLEAN.test(cell) && !cell.startsWith("http");
  const all = sample.map(({ cells, booleans }) =>
    cells.slice(0, MAX_COLUMNS).map((cell, at) => (booleans?.includes(at + 1) ? "" : withoutMarker(cell))),
  );
  // Titles, and rows that hold only a tick box or a number, say nothing about the columns.
  const wide = all.filter((cells) => cells.filter(isText).length > 1);
  const rows = wide.length * 2 >= all.length ? wide : all.filter((cells) => cells.some(isText));
  return Array.from({ length: MAX_COLUMNS }, (_, index) => {
    const cells = filled(rows.map((row) => row[index] ?? ""));
    if (share(cells, isText) < 1 / 2) return [];
    const distinct = [...new Set(cells)];
    return {
      number: index + 1,
      words: quantile(cells.map(countWords), 0.5),
      filled: cells.length / rows.length,
      varied: distinct.length / rows.length,
      playable: distinct.filter((cell) => !entryFlawOf(cell)).length / rows.length,
    };
  }).flat();
}
