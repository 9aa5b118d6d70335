// The layout of the built dictionaries. A file is columns of bytes, each after its length, compressed with Brotli.
import type { LetterCodes, Lexicon, WordTable } from "../../../shared/games/hangman/words/dictionary.ts";
import {
  packStep,
  type Spelling,
  stateAfter,
  stepFrom,
} from "../../../shared/games/hangman/words/spelling.ts";

/** A language's two files. Only the hard guesser needs the second. */
export type Part = "words" | "spelling";

/** A word table as it is stored. `letters` has `AS_ABOVE` for as long as an entry begins like the one before. */
export type WordColumns = Omit<WordTable, "letterSets">;

export const AS_ABOVE = 255;

/** The spelling model as it is stored: without the links between states, which follow from their order. */
export interface SpellingColumns extends Pick<Spelling, "fallbackCosts" | "endCosts"> {
  /** By state. */
  stepCounts: Uint8Array;
  /** By step, its letter, plus `LENGTHENS` if it leads to the next state that no step has led to. */
  letters: Uint8Array;
  /** By step. */
  costs: Uint8Array;
}

export const LENGTHENS = 32;

const LENGTH_BYTES = 4;
const EMPTY = new Uint8Array();

export function packLexicon(
  frequencies: Float64Array,
  words: WordColumns[],
  phraseWords: WordColumns[],
): Uint8Array {
  const packTables = (tables: WordColumns[]): Uint8Array =>
    join(tables.map(({ letters, chances, kinds }) => join([letters, chances, kinds])));
  return join([frequencies, packTables(words), packTables(phraseWords)]);
}

/** The tables are in shared memory, so that another thread can be handed them without a copy. */
export function unpackLexicon(bytes: Uint8Array, codes: LetterCodes): Lexicon {
  const [frequencyBytes = EMPTY, words = EMPTY, phraseWords = EMPTY] = split(bytes);
  const frequencies = new Float64Array(share(frequencyBytes));
  const frequencyOf = (letter: string): number => frequencies[codes.letters.indexOf(letter)] ?? 0;
  const unpackTables = (tables: Uint8Array): Map<number, WordTable> =>
    new Map(split(tables).map((table) => unpackTable(table, codes)));
  return {
    frequencies,
    commonestFirst: codes.letters.toSorted((one, other) => frequencyOf(other) - frequencyOf(one)),
    words: unpackTables(words),
    phraseWords: unpackTables(phraseWords),
  };
}

function unpackTable(bytes: Uint8Array, { plainCodes }: LetterCodes): [length: number, WordTable] {
  const [letterBytes = EMPTY, chances = EMPTY, kinds = EMPTY] = split(bytes);
  const length = letterBytes.length / kinds.length;
  const letters = new Uint8Array(share(letterBytes));
  const letterSets = new Int32Array(new SharedArrayBuffer(kinds.length * Int32Array.BYTES_PER_ELEMENT));
  for (let entry = 0, place = 0; entry < letterSets.length; entry++) {
    let letterSet = 0;
    for (const end = place + length; place < end; place++) {
      if (letters[place] === AS_ABOVE) letters[place] = letters[place - length] ?? 0;
      letterSet |= 1 << (plainCodes[letters[place] ?? 0] ?? 0);
    }
    letterSets[entry] = letterSet;
  }
  return [
    length,
    { letters, letterSets, chances: new Float32Array(share(chances)), kinds: new Uint8Array(share(kinds)) },
  ];
}

export function packSpelling({
  stepCounts,
  fallbackCosts,
  endCosts,
  letters,
  costs,
}: SpellingColumns): Uint8Array {
  return join([stepCounts, fallbackCosts, endCosts, letters, costs]);
}

/** Links the states in one pass, shortest run first, as the Aho-Corasick algorithm does. */
export function unpackSpelling(bytes: Uint8Array): Spelling {
  const [stepCounts = EMPTY, fallbackCosts = EMPTY, endCosts = EMPTY, letters = EMPTY, costs = EMPTY] =
    split(bytes);
  const letterSets = new Int32Array(stepCounts.length);
  const firstSteps = new Uint32Array(stepCounts.length);
  const shorter = new Uint32Array(stepCounts.length);
  const steps = new Uint32Array(costs.length);
  const spelling = { start: 0, letterSets, firstSteps, shorter, fallbackCosts, endCosts, steps };
  for (let state = 0, step = 0, newest = 0; state < stepCounts.length; state++) {
    firstSteps[state] = step;
    for (const end = step + (stepCounts[state] ?? 0); step < end; step++) {
      const letter = (letters[step] ?? 0) % LENGTHENS;
      const fallback = state === 0 ? 0 : stateAfter(stepFrom(spelling, shorter[state] ?? 0, letter));
      const lengthens = letters[step] !== letter;
      if (lengthens) shorter[++newest] = fallback;
      steps[step] = packStep(lengthens ? newest : fallback, costs[step] ?? 0);
      letterSets[state] = (letterSets[state] ?? 0) | (1 << letter);
    }
    // The start of a word comes after the runs of one letter.
    if (state === 0) spelling.start = ++newest;
  }
  return spelling;
}

function join(columns: ArrayBufferView[]): Uint8Array {
  return Buffer.concat(
    columns.flatMap(({ buffer, byteOffset, byteLength }) => {
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32LE(byteLength);
      return [length, new Uint8Array(buffer, byteOffset, byteLength)];
    }),
  );
}

function split({ buffer, byteOffset, byteLength }: Uint8Array): Uint8Array[] {
  const columns: Uint8Array[] = [];
  for (let at = byteOffset; at < byteOffset + byteLength; ) {
    const length = new DataView(buffer).getUint32(at, true);
    columns.push(new Uint8Array(buffer, at + LENGTH_BYTES, length));
    at += LENGTH_BYTES + length;
  }
  return columns;
}

function share(bytes: Uint8Array): SharedArrayBuffer {
  const buffer = new SharedArrayBuffer(bytes.length);
  new Uint8Array(buffer).set(bytes);
  return buffer;
}
