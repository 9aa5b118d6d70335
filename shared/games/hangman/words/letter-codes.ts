import type { Language } from "../../../languages.ts";
import { alphabetOf, keyOf } from "./keyboard.ts";

/** A number for each letter of a language, so that a word can be kept as bytes. */
export interface LetterCodes {
  /** By code. The plain letters come first, and are few enough to have a bit each. */
  letters: string[];
  plainCount: number;
  /** By code, the code of the same letter without its accent. */
  plainCodes: Uint8Array;
  byLetter: Map<string, number>;
}

/** Numbers a language's alphabet. */
export function letterCodesOf(language: Language): LetterCodes {
  const plain = alphabetOf({ language });
  const letters = [...new Set([...plain, ...alphabetOf({ language, exact: true })])];
  return {
    letters,
    plainCount: plain.length,
    plainCodes: Uint8Array.from(letters, (letter) => plain.indexOf(keyOf(letter, { language }))),
    byLetter: new Map(letters.map((letter, code) => [letter, code])),
  };
}

/** The plain letters among these codes, a bit for each. */
export function letterSetOf(word: Iterable<number>, { plainCodes }: LetterCodes): number {
  let letters = 0;
  for (const code of word) letters |= 1 << (plainCodes[code] ?? 0);
  return letters;
}
