import {
  AS_ABOVE,
  type Part,
  packLexicon,
  packSpelling,
  type WordColumns,
} from "../../server/hangman/dictionaries/format.ts";
import {
  ENTRY_KINDS,
  type EntryKind,
  type LetterCodes,
  letterCodesOf,
} from "../../shared/games/hangman/words/dictionary.ts";
import { typedSpelling } from "../../shared/games/hangman/words/keyboard.ts";
import { lettersOf, plainSpelling } from "../../shared/games/hangman/words/letters.ts";
import type { Language } from "../../shared/languages.ts";
import { trainSpelling } from "./train-spelling.ts";

/** Entries that are about as common as each other. */
export interface Tier {
  words: readonly string[];
  /** How much likelier each is to come to mind than an entry of commonness 1. */
  commonness: number;
  kind: EntryKind;
}

/** What a dictionary is made from. */
export interface Sources {
  tiers: Tier[];
  phraseWords: Tier[];
}

/** A language's two files. An entry that comes twice keeps its best commonness and kind. */
export function compile(language: Language, { tiers, phraseWords }: Sources): Record<Part, Uint8Array> {
  const codes = letterCodesOf(language);
  const words = tablesOf(tiers, codes);
  const stored = (tables: Tables): WordColumns[] =>
    [...tables].map(([length, table]) => withoutRepeats(table, length));
  return {
    words: packLexicon(frequenciesOf(words, codes), stored(words), stored(tablesOf(phraseWords, codes))),
    spelling: packSpelling(trainSpelling(plainText(words, codes), codes.plainCount)),
  };
}

/** By the length of their entries. */
type Tables = Map<number, WordColumns>;

interface Entry {
  word: string;
  commonness: number;
  kind: number;
}

function tablesOf(tiers: Tier[], codes: LetterCodes): Tables {
  const byLength = new Map<number, Entry[]>();
  let total = 0;
  for (const entry of entriesOf(tiers, codes)) {
    const entries = byLength.get(entry.word.length) ?? [];
    if (entries.push(entry) === 1) byLength.set(entry.word.length, entries);
    total += entry.commonness;
  }
  return new Map([...byLength].map(([length, entries]) => [length, tableOf(entries, length, total, codes)]));
}

/** The distinct entries, commonest first. */
function entriesOf(tiers: Tier[], { letters }: LetterCodes): Iterable<Entry> {
  const inAlphabet = new RegExp(`^[${letters.join("")}]+$`);
  const entries = new Map<string, Entry>();
  for (const tier of tiers.toSorted((one, other) => other.commonness - one.commonness)) {
    const kind = ENTRY_KINDS.indexOf(tier.kind);
    const add = (word: string): void => {
      const entry = entries.get(word);
      if (entry) entry.kind = Math.max(entry.kind, kind);
      else if (inAlphabet.test(word)) entries.set(word, { word, commonness: tier.commonness, kind });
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

function tableOf(entries: Entry[], length: number, total: number, codes: LetterCodes): WordColumns {
  const table = {
    letters: new Uint8Array(entries.length * length),
    chances: new Float32Array(entries.length),
    kinds: new Uint8Array(entries.length),
  };
  const alphabet = codes.letters.join("");
  // Equally common entries go in alphabetical order, which compresses best.
  entries.sort((one, other) => other.commonness - one.commonness || (one.word < other.word ? -1 : 1));
  entries.forEach(({ word, commonness, kind }, at) => {
    for (let place = 0; place < length; place++) {
      const code = alphabet.indexOf(word.charAt(place));
      table.letters[at * length + place] = code;
    }
    table.chances[at] = commonness / total;
    table.kinds[at] = kind;
  });
  return table;
}

/** Replaces the beginning that each entry shares with the one before. */
function withoutRepeats(table: WordColumns, length: number): WordColumns {
  const letters = table.letters.slice();
  for (let start = length; start < letters.length; start += length) {
    for (
      let place = start;
      place < start + length && letters[place] === table.letters[place - length];
      place++
    )
      letters[place] = AS_ABOVE;
  }
  return { ...table, letters };
}

function frequenciesOf(words: Tables, codes: LetterCodes): Float64Array {
  // No letter is impossible, though no entry has it.
  const weights = new Float64Array(codes.letters.length).fill(1e-6);
  for (const [length, { letters, chances }] of words) {
    for (let place = 0; place < letters.length; place++) {
      const code = letters[place] ?? 0;
      weights[code] = (weights[code] ?? 0) + (chances[Math.floor(place / length)] ?? 0);
    }
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Every entry in plain letters, with an edge before and after it. */
function plainText(words: Tables, { plainCodes, plainCount }: LetterCodes): Uint8Array {
  const size = [...words.values()].reduce(
    (sum, { letters, chances }) => sum + letters.length + chances.length,
    1,
  );
  const text = new Uint8Array(size).fill(plainCount);
  let end = 0;
  for (const [length, { letters }] of words) {
    for (let place = 0; place < letters.length; place++) {
      if (place % length === 0) end++;
      text[end++] = plainCodes[letters[place] ?? 0] ?? 0;
    }
  }
  return text;
}
