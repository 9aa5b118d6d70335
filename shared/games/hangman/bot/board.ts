import { letterSetOf } from "../../../words/dictionary.ts";
import { cellsOf, isLetter, plainSpelling } from "../../../words/letters.ts";

export const BLANK = "_";

/** A puzzle in the Latin script, as the guesser sees it. */
export interface Board {
  /** Each word of the phrase in plain letters and blanks. An apostrophe starts a new one. */
  patterns: string[];
  hasApostrophe: boolean;
  /** The letters that have been guessed, a bit for each. No blank can hide one of them. */
  tried: number;
  wrongWords: string[];
}

/** What might fill one pattern: the weight of all the fillings found, and of those that have each letter. */
export interface Fillings {
  total: number;
  byLetter: Float64Array;
}

/** Reads the masked word and the guesses so far. */
export function boardOf(masked: string, guessed: readonly string[]): Board {
  const keys = cellsOf(masked).map((cell) => (isLetter(cell) ? plainSpelling(cell).charAt(0) : cell));
  return {
    patterns: keys.join("").match(/[a-z_]+/g) ?? [],
    hasApostrophe: /['’]/.test(masked),
    tried: letterSetOf(guessed.filter((guess) => /^[a-z]$/.test(guess)).join("")),
    wrongWords: guessed.filter((guess) => guess.length > 1),
  };
}

/** No filling yet. */
export function noFillings(): Fillings {
  return { total: 0, byLetter: new Float64Array(26) };
}

/** Counts in one filling, given the letters that it puts in the blanks. */
export function addFilling(fillings: Fillings, letters: number, weight: number): void {
  fillings.total += weight;
  for (let left = letters; left !== 0; left &= left - 1) {
    const letter = 31 - Math.clz32(left & -left);
    fillings.byLetter[letter] = (fillings.byLetter[letter] ?? 0) + weight;
  }
}
