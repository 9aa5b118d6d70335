import { typedLetters } from "./keyboard.ts";
import type { Language } from "./languages.ts";
import { type LetterCodes, letterSetOf } from "./letter-codes.ts";
import type { Spelling } from "./spelling.ts";

/** How far an entry is trusted. Hearsay may be misspelt, so it serves only for guessing. */
export const STANDINGS = ["hearsay", "name", "word"] as const;

export type Standing = (typeof STANDINGS)[number];

/** The entries of one length, commonest first, with what is known of each at the same index. */
export interface Shelf {
  /** The codes of their letters, end to end. */
  letters: Uint8Array;
  /** The plain letters that it has, a bit for each. */
  letterSets: Int32Array;
  /** The chance that a person who thinks of an entry thinks of this one. */
  chances: Float32Array;
  /** Its place in `STANDINGS`. */
  standings: Uint8Array;
}

/** What is known of one language. It is plain data, so that another thread can build it. */
export interface Dictionary {
  language: Language;
  codes: LetterCodes;
  /** By code, each letter's share of all the letters that people think of. */
  frequencies: Float64Array;
  /** The letters, by that share. */
  commonestFirst: string[];
  /** By length. */
  shelves: Map<number, Shelf>;
  /** The everyday words again, as often as they come in a phrase. Alone, "the" is no likelier than "ox". */
  glue: Map<number, Shelf>;
  spelling: Spelling;
}

/** The standing of the entry that has this text's letters, whatever their case and accents. */
export function standingOf(text: string, { language, codes, shelves }: Dictionary): Standing | undefined {
  const word = Array.from(typedLetters(text, { language }), (letter) => codes.byLetter.get(letter) ?? -1);
  const shelf = shelves.get(word.length);
  if (!shelf) return undefined;
  const { letters, letterSets, standings } = shelf;
  const letterSet = letterSetOf(word, codes);
  let best = -1;
  for (let at = letterSets.indexOf(letterSet); at >= 0; at = letterSets.indexOf(letterSet, at + 1)) {
    const isIt = word.every(
      (code, place) => codes.plainCodes[letters[at * word.length + place] ?? 0] === code,
    );
    if (isIt) best = Math.max(best, standings[at] ?? 0);
  }
  return STANDINGS[best];
}
