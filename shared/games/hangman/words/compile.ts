import { type Dictionary, type Shelf, STANDINGS, type Standing } from "./dictionary.ts";
import { typedSpelling } from "./keyboard.ts";
import type { Language } from "./languages.ts";
import { type LetterCodes, letterCodesOf } from "./letter-codes.ts";
import { lettersOf, plainSpelling } from "./letters.ts";
import { spellingOf } from "./spelling.ts";

/** Entries that are about as common as each other. */
export interface Tier {
  words: readonly string[];
  /** How much likelier each is to come to mind than an entry of commonness 1. */
  commonness: number;
  standing: Standing;
}

/** What a dictionary is made from. */
export interface Sources {
  tiers: Tier[];
  glue: Tier[];
}

/** Packs a language's sources into a dictionary. An entry that comes twice keeps its best commonness and standing. */
export function compile(language: Language, { tiers, glue }: Sources): Dictionary {
  const codes = letterCodesOf(language);
  const shelves = shelvesOf(tiers, codes);
  const frequencies = frequenciesOf(shelves, codes);
  const frequencyOf = (letter: string): number => frequencies[codes.letters.indexOf(letter)] ?? 0;
  return {
    language,
    codes,
    frequencies,
    commonestFirst: codes.letters.toSorted((one, other) => frequencyOf(other) - frequencyOf(one)),
    shelves,
    glue: shelvesOf(glue, codes),
    spelling: spellingOf(plainText(shelves, codes), codes.plainCount),
  };
}

interface Entry {
  word: string;
  commonness: number;
  standing: number;
}

function shelvesOf(tiers: Tier[], codes: LetterCodes): Map<number, Shelf> {
  const byLength = new Map<number, Entry[]>();
  let total = 0;
  for (const entry of entriesOf(tiers, codes)) {
    const entries = byLength.get(entry.word.length) ?? [];
    if (entries.push(entry) === 1) byLength.set(entry.word.length, entries);
    total += entry.commonness;
  }
  return new Map([...byLength].map(([length, entries]) => [length, shelfOf(entries, length, total, codes)]));
}

/** The distinct entries, commonest first. */
function entriesOf(tiers: Tier[], { letters }: LetterCodes): Iterable<Entry> {
  const inAlphabet = new RegExp(`^[${letters.join("")}]+$`);
  const entries = new Map<string, Entry>();
  for (const tier of tiers.toSorted((one, other) => other.commonness - one.commonness)) {
    const standing = STANDINGS.indexOf(tier.standing);
    const add = (word: string): void => {
      const entry = entries.get(word);
      if (entry) entry.standing = Math.max(entry.standing, standing);
      else if (inAlphabet.test(word)) entries.set(word, { word, commonness: tier.commonness, standing });
    };
    for (const word of tier.words) {
      const lower = word.toLowerCase();
      if (inAlphabet.test(lower) && !lower.includes("ß")) add(lower);
      else spellingsOf(lower, letters).forEach(add);
    }
  }
  return entries.values();
}

/** A word in the alphabet's letters: with one for each blank, and with ß or œ typed as two. */
function spellingsOf(word: string, alphabet: string[]): string[] {
  const typed = lettersOf(word).map((letter) => {
    const key = typedSpelling(letter, { exact: true });
    return alphabet.includes(key) ? key : plainSpelling(letter);
  });
  return [typed.map((keys) => keys.charAt(0)).join(""), typed.join("").replaceAll("ß", "ss")];
}

function shelfOf(entries: Entry[], length: number, total: number, codes: LetterCodes): Shelf {
  const shelf = {
    letters: new Uint8Array(entries.length * length),
    letterSets: new Int32Array(entries.length),
    chances: new Float32Array(entries.length),
    standings: new Uint8Array(entries.length),
  };
  const alphabet = codes.letters.join("");
  entries.forEach(({ word, commonness, standing }, at) => {
    let letterSet = 0;
    for (let place = 0; place < length; place++) {
      const code = alphabet.indexOf(word.charAt(place));
      shelf.letters[at * length + place] = code;
      letterSet |= 1 << (codes.plainCodes[code] ?? 0);
    }
    shelf.letterSets[at] = letterSet;
    shelf.chances[at] = commonness / total;
    shelf.standings[at] = standing;
  });
  return shelf;
}

function frequenciesOf(shelves: Map<number, Shelf>, codes: LetterCodes): Float64Array {
  // No letter is impossible, though no entry has it.
  const weights = new Float64Array(codes.letters.length).fill(1e-6);
  for (const [length, { letters, chances }] of shelves) {
    for (let place = 0; place < letters.length; place++) {
      const code = letters[place] ?? 0;
      weights[code] = (weights[code] ?? 0) + (chances[Math.floor(place / length)] ?? 0);
    }
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Every entry in plain letters, with an edge before and after it. */
function plainText(shelves: Map<number, Shelf>, { plainCodes, plainCount }: LetterCodes): Uint8Array {
  const size = [...shelves.values()].reduce(
    (sum, { letters, chances }) => sum + letters.length + chances.length,
    1,
  );
  const text = new Uint8Array(size).fill(plainCount);
  let end = 0;
  for (const [length, { letters }] of shelves) {
    for (let place = 0; place < letters.length; place++) {
      if (place % length === 0) end++;
      text[end++] = plainCodes[letters[place] ?? 0] ?? 0;
    }
  }
  return text;
}
