// Finds the row that names a table's columns, and the columns of its words and hints.

import { entryFlawOf } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { Layout } from "../../../shared/games/hangman/words/reading.ts";
import { BOOLEAN, isColumnName, isLanguage, labelOf, namedColumns, namesBoth } from "./lexicon.ts";
import { most, quantile, sampleOf, share } from "./sampling.ts";
import {
  type Columns,
  countWords,
  filled,
  type Job,
  MAX_COLUMNS,
  openRows,
  type Row,
  type Table,
  Unreadable,
} from "./table.ts";
import { withoutMarker } from "./typed.ts";

/** Cells that usually have this many words are sentences rather than things to guess. */
const SENTENCE = 3;

/** A column of text. Its shares are of all rows: those where it is filled, is new, and is a new playable word. */
interface Column {
  number: number;
  /** The median count of words in a cell. */
  words: number;
  filled: number;
  varied: number;
  playable: number;
}

/** Finds a row near the top that surely names the columns. It, its repeats and what stands above it are no entries. */
export function findNames({ rows: all, kind }: Table, job: Job): Row | undefined {
  if (kind === "json" || kind === "anki" || job.choices.header === false) return undefined;
  const rows = openRows(all);
  const wide = rows.slice(0, 20).filter(({ cells }) => filled(cells).length > 1);
  const names = wide.find((row, index) => {
    const isFirst = index === 0 || row.blanksAbove > 0;
    return !row.marker && (namesBoth(row.cells) || (isFirst && readsAsNames(row, wide.slice(index + 1))));
  });
  if (!names || rows.indexOf(names) > 5) return undefined;
  for (const row of rows.slice(0, rows.indexOf(names))) row.role = "heading";
  for (const row of rows) if (row.text === names.text) row.role = "names";
  return names;
}

/** Labels of two kinds, one sure name among capitalised ones, or text above a column of numbers. */
function readsAsNames(row: Row, below: Row[]): boolean {
  const cells = filled(row.cells.slice(0, MAX_COLUMNS));
  const hasLabels = (one: Row): boolean =>
    new Set(one.cells.slice(0, MAX_COLUMNS).flatMap((cell) => labelOf(cell) ?? [])).size > 1;
  const isNumbers = (at: number): boolean => below.every((one) => /^\s*[\d.]+\s*$/.test(one.cells[at] ?? ""));
  if (cells.some((cell) => countWords(cell) > 4)) return false;
  return (
    (hasLabels(row) && !most(below, hasLabels)) ||
    (cells.filter(isColumnName).length === 1 &&
      cells.every((cell) => labelOf(cell) || /^\s*\p{Lu}\S*\s*$/u.test(cell))) ||
    (below.length > 1 && row.cells.some((cell, at) => /\p{L}/u.test(cell) && isNumbers(at)))
  );
}

/** Takes the owner's choices, then the columns' names, and last of all a guess. */
export function chooseColumns({ rows, kind, names, separator, sheet }: Table, job: Job): Layout {
  const { choices } = job;
  const sample = sampleOf(openRows(rows));
  const [texts, named] = candidateColumns(textColumns(sample), names?.cells ?? []);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  // In typed lines and in JSON's pairs the word comes first, if it can be played at all.
  const isPairs = (kind === "typed" || (kind === "json" && !names && width < 3)) && !named[0];
  const isInOrder = isPairs && (texts[0]?.playable ?? 1) >= (texts[1]?.playable ?? 0) / 3;
  const [word, hint] = isInOrder ? [1, 2] : guessColumns(texts, named);
  const isGrid = kind === "cells" && !names && !choices.hintColumn && isGridOfWords(sample, texts, job);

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
  const isSettled = named[0] || choices.wordColumn || kind === "anki";
  const isMixed = rows.some(
    ({ role, text, cells }) =>
      role === "names" && text !== names?.text && (namedColumns(cells)[0] || word) !== word,
  );
  if ((isMixed && !choices.wordColumn) || (!isSettled && (isGrid || hasRival)))
    job.remark(isGrid ? "every_cell" : "columns");
  return { wordColumn, hintColumn, header: names !== undefined, separator, sheet };
}

/** The columns that their names leave in the running, and those that they name as the words and the hints. */
function candidateColumns(all: Column[], names: string[]): [Column[], Columns] {
  const named = namedColumns(names);
  const languages = all.filter(({ number }) => isLanguage(names[number - 1] ?? ""));
  const useful = all.filter(({ number }) => labelOf(names[number - 1] ?? "") !== "other");
  if (!named[0] && languages.length > 1 && languages.some(({ playable }) => playable))
    return [languages, [0, 0]];
  const isUnplayable = all.some(({ number, playable }) => number === named[0] && playable < 0.1);
  return [useful.length > 0 ? useful : all, isUnplayable ? [0, 0] : named];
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
  const hint = varied.find(({ words }) => words >= SENTENCE) ?? varied.find(({ number }) => number > word);
  return [word, namedHint || ((hint ?? varied[0] ?? others[0])?.number ?? 0)];
}

/** One row, columns headed "Week 1" and "Week 2", or three and more columns of words with no sentence among them. */
function isGridOfWords(sample: Row[], texts: Column[], { choices }: Job): boolean {
  const top = filled(sample[0]?.cells ?? []);
  const isNumbered =
    new Set(top).size > 1 && new Set(top.map((cell) => cell.replace(/\d+/, "").trim())).size === 1;
  const isWords = ({ words, playable, filled }: Column): boolean =>
    words < SENTENCE && playable > 0.7 * filled;
  // So many columns are no table, even if some hold phrases.
  const isAllWords = share(texts, isWords) >= (texts.length > 6 ? 0.7 : 1);
  const isWide =
    sample.length === 1 || (texts.length > 2 && !sample.every(({ cells }) => cells[1]?.trim().includes(" ")));
  return texts.length > 1 && (isNumbered || (!choices.header && isWide && isAllWords));
}

function textColumns(sample: Row[]): Column[] {
  const isText = (cell: string): boolean =>
    /\p{L}/u.test(cell) && !BOOLEAN.test(cell) && !cell.startsWith("http");
  const all = sample.map(({ cells }) => cells.slice(0, MAX_COLUMNS).map(withoutMarker));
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
