import type { HangmanView } from "../view.ts";
import type { Dictionary } from "../words/dictionary.ts";
import { keyOf } from "../words/keyboard.ts";
import { cellsOf, isLetter, type Script } from "../words/letters.ts";

/** What a guesser can see of the word in play. */
export interface Sight {
  masked: string;
  script: Script;
  keys: readonly string[];
  exact?: boolean;
  guessed: readonly string[];
  remaining: number;
}

/** Undefined until a word has been set. */
export function sightOf({ masked, script, keys, exact, guessed, remaining }: HangmanView): Sight | undefined {
  return masked === null || script === null ? undefined : { masked, script, keys, exact, guessed, remaining };
}

export const BLANK = -1;

/** One word of a phrase, as the codes of the keys that show and blanks. */
export type Pattern = number[];

/** A puzzle in a dictionary's letter codes. */
export interface Board {
  /** Anything but a letter starts a new one. */
  patterns: Pattern[];
  /** By letter, the key that reveals it. */
  keys: Uint8Array;
  /** By letter, what it would show as: its key once that has been guessed, and until then a blank. */
  shownAs: Int8Array;
  /** By key, its share of the uses of its plain letter. Unless accents count, a plain key has them all. */
  shares: Float64Array;
  /** By plain letter, the share of its uses that a blank could still hide. */
  hidden: Float64Array;
  wrongWords: string[];
}

/** What might fill one pattern: the weight of all the fillings found, and of those that each key would hit. */
export interface Fillings {
  total: number;
  byKey: Float64Array;
}

/** Reads the masked word and the guesses so far. */
export function boardOf({ masked, exact = false, guessed }: Sight, dictionary: Dictionary): Board {
  const { letters, plainCodes, plainCount } = dictionary.codes;
  const keys = plainCodes.map((plain, code) => (exact ? code : plain));
  const shownAs = Int8Array.from(keys, (key) => (guessed.includes(letters[key] ?? "") ? key : BLANK));
  const shares = sharesOf(keys, dictionary);
  const hidden = new Float64Array(plainCount);
  plainCodes.forEach((plain, code) => {
    if (shownAs[code] === BLANK) hidden[plain] = (hidden[plain] ?? 0) + (shares[code] ?? 0);
  });
  const patterns = patternsOf(withoutLigatures(masked, guessed), exact, dictionary);
  return { patterns, keys, shownAs, shares, hidden, wrongWords: guessed.filter((guess) => guess.length > 1) };
}

/** The dictionary files œ under o and æ under a, so one that only e has revealed is read as a blank. */
function withoutLigatures(masked: string, guessed: readonly string[]): string {
  return masked.replace(/[æœ]/gi, (letter) => (guessed.includes(keyOf(letter, {})) ? letter : "_"));
}

function patternsOf(masked: string, exact: boolean, { language, codes }: Dictionary): Pattern[] {
  const codeOf = (letter: string): number | undefined =>
    codes.byLetter.get(keyOf(letter, { language, exact })) ?? codes.byLetter.get(keyOf(letter, { language }));
  const patterns: Pattern[] = [[]];
  for (const cell of cellsOf(masked)) {
    const code = cell === "_" ? BLANK : isLetter(cell) ? codeOf(cell) : undefined;
    if (code === undefined) patterns.push([]);
    else patterns.at(-1)?.push(code);
  }
  return patterns.filter((pattern) => pattern.length > 0);
}

function sharesOf(keys: Uint8Array, { codes: { plainCodes }, lexicon }: Dictionary): Float64Array {
  const sumsBy = (groups: Uint8Array): Float64Array => {
    const sums = new Float64Array(groups.length);
    groups.forEach((group, code) => {
      sums[group] = (sums[group] ?? 0) + (lexicon.frequencies[code] ?? 0);
    });
    return sums;
  };
  const byPlain = sumsBy(plainCodes);
  return sumsBy(keys).map((uses, key) => uses / (byPlain[plainCodes[key] ?? 0] ?? 1));
}
