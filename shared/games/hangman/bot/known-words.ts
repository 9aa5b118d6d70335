import { type Dictionary, type LetterCodes, letterSetOf, type WordTable } from "../words/dictionary.ts";
import { BLANK, type Board, type Fillings, type Pattern } from "./board.ts";

/** What one word of the phrase might be. */
export interface Reading extends Fillings {
  /** The keys of its likeliest filling. */
  favourite: ArrayLike<number>;
  favouriteWeight: number;
}

/** How often a word of a phrase is an everyday one, against how often it is any other entry. */
const PHRASE_WORD_ODDS = 1;

/** Once this many words fit, those much lighter than their mean would take time and change nothing. */
const ENOUGH = { words: 300, shareOfMean: 0.25 };

/** Weighs what one word of the puzzle could be, among the `reach` commonest entries of its length. */
export function knownWords(pattern: Pattern, board: Board, dictionary: Dictionary, reach: number): Reading {
  const { codes, lexicon } = dictionary;
  if (!pattern.includes(BLANK)) return { ...emptyReading(pattern, codes), total: 1, favouriteWeight: 1 };
  const reading = entriesThatFit(pattern, board, dictionary, reach);
  if (board.patterns.length > 1)
    addTable(
      reading,
      { pattern, board, codes, reach },
      lexicon.phraseWords.get(pattern.length),
      PHRASE_WORD_ODDS,
    );
  return reading;
}

/** Weighs the entries that fit a word or a part of one, among the `reach` commonest of its length. */
export function entriesThatFit(
  pattern: Pattern,
  board: Board,
  { codes, lexicon }: Dictionary,
  reach: number,
): Reading {
  const reading = emptyReading(pattern, codes);
  addTable(reading, { pattern, board, codes, reach }, lexicon.words.get(pattern.length), 1);
  return reading;
}

function emptyReading(pattern: Pattern, { letters }: LetterCodes): Reading {
  return { total: 0, byKey: new Float64Array(letters.length), favourite: pattern, favouriteWeight: 0 };
}

/** The text of a word's letters or keys. */
export function spell(word: ArrayLike<number>, { letters }: LetterCodes): string {
  return Array.from(word, (code) => letters[code]).join("");
}

interface Search {
  pattern: Pattern;
  board: Board;
  codes: LetterCodes;
  reach: number;
}

function addTable(reading: Reading, search: Search, table: WordTable | undefined, scale: number): void {
  if (!table) return;
  const { pattern, board, codes, reach } = search;
  const { letters, letterSets, chances } = table;
  const shown = letterSetOf(
    pattern.filter((code) => code !== BLANK),
    codes,
  );
  const settled = board.hidden.reduce((set, share, plain) => (share > 0 ? set : set | (1 << plain)), shown);
  const keysAt = (start: number): Uint8Array =>
    letters.slice(start, start + pattern.length).map((code) => board.keys[code] ?? 0);
  const wrongWords = board.wrongWords.filter((word) => word.length === pattern.length);
  // For each key, the last word that was counted as having it.
  const countedFor = new Int32Array(codes.letters.length).fill(-1);
  let found = 0;
  for (let at = 0, end = Math.min(chances.length, reach); at < end; at++) {
    if (((letterSets[at] ?? 0) & settled) !== shown) continue;
    const start = at * pattern.length;
    if (!fits(letters, start, pattern, board.shownAs)) continue;
    if (wrongWords.length > 0 && wrongWords.includes(spell(keysAt(start), codes))) continue;
    const weight = scale * (chances[at] ?? 0);
    if (found >= ENOUGH.words && weight * found < ENOUGH.shareOfMean * reading.total) break;
    found++;
    reading.total += weight;
    for (let place = 0; place < pattern.length; place++) {
      const key = board.keys[letters[start + place] ?? 0] ?? 0;
      if (countedFor[key] !== at) reading.byKey[key] = (reading.byKey[key] ?? 0) + weight;
      countedFor[key] = at;
    }
    if (weight > reading.favouriteWeight) {
      reading.favourite = keysAt(start);
      reading.favouriteWeight = weight;
    }
  }
}

/** Whether the word that starts here would show as this pattern. */
function fits(letters: Uint8Array, start: number, pattern: Pattern, shownAs: Int8Array): boolean {
  for (let place = 0; place < pattern.length; place++) {
    if (shownAs[letters[start + place] ?? 0] !== pattern[place]) return false;
  }
  return true;
}
