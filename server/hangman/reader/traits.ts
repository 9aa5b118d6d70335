// The ways in which a heading differs from the entries of a list.

import { isColumnName, labelOf, meansWord, NUMBERED_TITLE, nameOf, TITLE, TOPIC, TOTAL } from "./lexicon.ts";
import { most, quantile } from "./sampling.ts";
import { type Candidate, countWords } from "./table.ts";
import { indentOf, markerKind } from "./typed.ts";

/** What a file's entries are like. */
export type Usual = ReturnType<typeof usualOf>;

/**
 * A row stands out in a trait if its value is truthy, and at most `rarity` of the entries have that value. The
 * weights are for a row that opens a block, as headings do, and for any other.
 */
export type Trait = [
  opening: number,
  inside: number,
  rarity: number,
  (row: Candidate, usual: Usual) => unknown,
];

const [SOME, FEW, NONE] = [0.4, 0.2, 0];

/** These count in any row. */
export const LAYOUT: Trait[] = [
  [3, 1, SOME, (row) => markerKind(row) || "none"],
  [2, 3, SOME, ({ marker, next }) => !marker && !next?.blanksAbove && /^\D?1\D/.test(next?.marker ?? "")],
  [2, 1, SOME, ({ font }) => font],
  [2, 2, SOME, ({ isAside }) => isAside],
  [2, 0, SOME, ({ text }) => /^\S/.test(text)],
  [0, 2, SOME, (row) => row.marker && row.next && indentOf(row.next) > indentOf(row)],
  [2, 0, SOME, ({ hint }) => !hint],
  // An empty cell in a table is ordinary, but a line with nothing after its word is not.
  [0, 1, FEW, ({ cells, marker }, { isHinted }) => isHinted && cells.length === 1 && !marker],
  [4, 4, SOME, ({ text }) => /^\s*(\[[^\]]+\]|[-=~]{2,}\s?\p{L}.*[-=~]{2})[\s,;]*$/u.test(text)],
  [2, 2, FEW, ({ word, blanksAbove, next }) => !next && (blanksAbove > 20 || TOTAL.test(word))],
  [1, 0, SOME, ({ word }) => /\d/.test(word)],
  [3, 3, SOME, ({ word }) => NUMBERED_TITLE.test(word)],
];

/** These count unless the row has a hint, as the entries do. */
export const WORDING: Trait[] = [
  [1, 0, FEW, ({ word }) => caseOf(word)],
  [1, 0, FEW, ({ word }, { words }) => countWords(word) > words + 1],
  [1, 1, FEW, ({ word }, { words }) => countWords(word) > 2 * words + 1],
  [3, 1, FEW, ({ word }) => /\s|^\p{Lu}/u.test(word) && TITLE.test(word)],
  // Above "work" and "world", "word" is more likely one of them.
  [1, 0, FEW, ({ word }) => meansWord(word)],
  [2, 0, FEW, ({ word, next }) => meansWord(word) && !next?.word.startsWith(word.slice(0, 2))],
  [2, 0, FEW, ({ next }) => next && !next.marker && caseOf(next.word) !== "lower" && meansWord(next.word)],
  [2, 2, SOME, ({ word, hint }) => hint && labelOf(word)],
];

/** These count likewise. They are all that gives away a title that is written just as its words are. */
export const HUNCHES: Trait[] = [
  [2, 0, SOME, ({ word }) => TOPIC.test(nameOf(word)) && /^\p{Lu}|s$/u.test(word)],
  [1, 0, NONE, ({ word }) => caseOf(word) !== "lower" && !meansWord(word) && labelOf(word)],
  [2, 0, NONE, ({ word }, { title }) => title && nameOf(word) === title],
  [1, 0, NONE, (row, { isSorted }) => isSorted && !isInOrder(row)],
  [1, 0, NONE, ({ word }) => /^\p{Lu}.*[^isuc]s$/u.test(word[0] + word.slice(1).toLowerCase())],
  [1, 0, NONE, ({ word }) => /^\p{Lu}\p{Ll}.*\s\p{Lu}/u.test(word)],
  [1, 0, NONE, ({ word }) => /^\p{Lu}\S*\s\p{Ll}/u.test(word)],
  [1, 0, NONE, ({ hint }) => hint !== ""],
];

/** These count in a first row with a hint, which may name the columns in words that the lexicon lacks. */
export const NAMES: Trait[] = [
  [1, 0, FEW, ({ word }) => caseOf(word)],
  [1, 0, FEW, ({ hint }) => caseOf(hint)],
  [1, 0, FEW, ({ cells }) => cells.every((cell) => countWords(cell) < 3) && cells.some(labelOf)],
  [1, 0, FEW, ({ cells }) => cells.every((cell) => countWords(cell) < 3) && cells.some(isColumnName)],
  [1, 0, NONE, ({ line, marker, cells }) => line === 1 && marker === undefined && cells.every(isProperNoun)],
];

export function usualOf(entries: Candidate[], title: string) {
  const lengths = entries.map(({ word }) => countWords(word));
  return {
    /** Few entries have more words than this. */
    words: quantile(lengths, entries.length < 20 ? 0.75 : 0.9),
    isHinted: most(entries, ({ hint }) => hint),
    isSorted: entries.length > 5 && entries.every(isInOrder),
    title: nameOf(title),
  };
}

function isInOrder({ word, next }: Candidate): boolean {
  return !next || word.toLowerCase() <= next.word.toLowerCase();
}

function caseOf(word: string): "lower" | "capital" | "upper" {
  return !/^\P{L}*\p{Lu}/u.test(word) ? "lower" : /\p{Ll}/u.test(word) ? "capital" : "upper";
}

/** Names of columns are all capitalised, or none is. */
export function mayName({ word, hint, marker }: Candidate): boolean {
  return !marker && (caseOf(word) === "lower") === (caseOf(hint) === "lower");
}

function isProperNoun(cell: string): boolean {
  return /^(\p{Lu}\p{L}+)?$/u.test(cell.trim());
}
