import type { Language } from "../../../languages.ts";
import { alphabetOf, keyOf, typedLetters } from "./keyboard.ts";
import type { Spelling } from "./spelling.ts";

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

/** From the least trusted to the most. An unverified entry may be misspelt, so it serves only for guessing. */
export const ENTRY_KINDS = ["unverified", "name", "word"] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

/** The entries of one length, commonest first, with what is known of each at the same index. */
export interface WordTable {
  /** The codes of their letters, end to end. */
  letters: Uint8Array;
  /** The plain letters that it has, a bit for each. */
  letterSets: Int32Array;
  /** The chance that a person who thinks of an entry thinks of this one. */
  chances: Float32Array;
  /** Its place in `ENTRY_KINDS`. */
  kinds: Uint8Array;
}

/** A language's words. It is plain data, so that another thread can be handed it. */
export interface Lexicon {
  /** By code, each letter's share of all the letters that people think of. */
  frequencies: Float64Array;
  /** The letters, by that share. */
  commonestFirst: string[];
  /** By length. */
  words: Map<number, WordTable>;
  /** The everyday words again, as often as they come in a phrase. Alone, "the" is no likelier than "ox". */
  phraseWords: Map<number, WordTable>;
}

/** What is known of one language. The first use of `lexicon` or of `spelling` may read a file. */
export interface Dictionary {
  language: Language;
  codes: LetterCodes;
  readonly lexicon: Lexicon;
  readonly spelling: Spelling;
}

/** The kind of the entry that has this text's letters, whatever their case and accents. */
export function kindOf(text: string, { language, codes, lexicon }: Dictionary): EntryKind | undefined {
  const word = Array.from(typedLetters(text, { language }), (letter) => codes.byLetter.get(letter) ?? -1);
  const table = lexicon.words.get(word.length);
  if (!table) return undefined;
  const { letters, letterSets, kinds } = table;
  const letterSet = letterSetOf(word, codes);
  let best = -1;
  for (let at = letterSets.indexOf(letterSet); at >= 0; at = letterSets.indexOf(letterSet, at + 1)) {
    const isIt = word.every(
      (code, place) => codes.plainCodes[letters[at * word.length + place] ?? 0] === code,
    );
    if (isIt) best = Math.max(best, kinds[at] ?? 0);
  }
  return ENTRY_KINDS[best];
}
