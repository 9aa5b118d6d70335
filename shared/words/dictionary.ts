import { type Spelling, spellingOf, symbolAt } from "./spelling.ts";

/** The words of one length, commonest tier first, with what a guesser needs of each at the same index. */
export interface Shelf {
  words: string[];
  /** The letters that it has, a bit for each. */
  letterSets: number[];
  /** The chance that a person who thinks of a dictionary word thinks of this one. */
  chances: number[];
}

/** The English words that the server knows. */
export interface Dictionary {
  /** Whether it has this word, given in plain lower-case letters. */
  has(word: string): boolean;
  /** By word length. */
  shelves: ReadonlyMap<number, Shelf>;
  spelling: Spelling;
}

/** Words that are about as common as each other, in plain lower-case letters. */
export interface Tier {
  words: readonly string[];
  /** How much likelier each is to come to mind than a word of commonness 1. */
  commonness: number;
}

/** The letters of a plain lower-case word, a bit for each. */
export function letterSetOf(word: string): number {
  let letters = 0;
  for (let place = 0; place < word.length; place++) letters |= 1 << symbolAt(word, place);
  return letters;
}

/** A dictionary of these tiers, commonest first. A word in several keeps the first. */
export function dictionaryOf(tiers: readonly Tier[]): Dictionary {
  const known = new Set<string>();
  const shelves = new Map<number, Shelf>();
  const total = tiers.reduce((sum, { words, commonness }) => sum + words.length * commonness, 0);
  for (const { words, commonness } of tiers) {
    for (const word of words) {
      if (known.has(word)) continue;
      known.add(word);
      const shelf = shelves.get(word.length) ?? { words: [], letterSets: [], chances: [] };
      shelves.set(word.length, shelf);
      shelf.words.push(word);
      shelf.letterSets.push(letterSetOf(word));
      shelf.chances.push(commonness / total);
    }
  }
  return { has: (word) => known.has(word), shelves, spelling: spellingOf([...known]) };
}
