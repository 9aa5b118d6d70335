import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import type { Language } from "../../../languages.ts";
import { Refusal } from "../../../protocol/refusal.ts";
import type { BotLevel } from "../../../protocol/views.ts";
import type { Words } from "../game.ts";
import { mask } from "../guess.ts";
import type { Dictionary } from "../words/dictionary.ts";
import { playableWord } from "../words/entry-checks.ts";
import { keyboardFor, keyOf } from "../words/keyboard.ts";
import { lettersOf } from "../words/letters.ts";
import type { Entry } from "../words/word-list.ts";
import { guessCasually } from "./guesser.ts";

export const memorySchema = z.object({
  /** Decides the order in which the list's words are set. */
  secret: z.string(),
  wordsSet: z.int().nonnegative(),
});

export type HangmanMemory = z.infer<typeof memorySchema>;

const SHUFFLE_ROUNDS = 8;

/** How many words each level chooses among. */
const HAND_SIZE: Record<BotLevel, number> = { easy: 5, normal: 1, hard: 5 };

/** A fixed roll of the dice for the guesser, so that a word always measures the same. A low one thinks early. */
const ATTENTIVE = 0.1;

/**
 * The next word to set. The bot makes pass after pass through the list, each in a secret order of its own, so no word
 * comes twice until all have, and only a count is remembered. The easy bot keeps to the words that children know.
 */
export function nextWord(level: BotLevel, { secret, wordsSet }: HangmanMemory, words: Words): Entry {
  const { list, dictionary } = words;
  const entries = level === "easy" ? (list.easy ?? list.entries) : list.entries;
  const size = entries.length;
  // Two words can only take turns.
  const pass = size > 2 ? Math.floor(wordsSet / size) : 0;
  const taken = wordsSet % size;
  const wordAt = (inPass: number, place: number): Entry =>
    deal(entries, `${secret}:${inPass}`, place, level, dictionary);
  // If a pass would open with the word that closed the one before, its first two words change places.
  const isSwapped = pass > 0 && taken < 2 && wordAt(pass, 0) === wordAt(pass - 1, size - 1);
  const { word, hint } = wordAt(pass, isSwapped ? 1 - taken : taken);
  return { word, hint };
}

/** The entries are shuffled by the key and dealt into hands. The bot goes round them, taking the best left in each. */
function deal(
  entries: readonly Entry[],
  key: string,
  taken: number,
  level: BotLevel,
  dictionary: Dictionary,
): Entry {
  const size = entries.length;
  const hands = Math.ceil(size / HAND_SIZE[level]);
  const hand: Entry[] = [];
  for (let place = taken % hands; place < size; place += hands) {
    const entry = entries[shuffledPlace(place, size, key)];
    if (entry) hand.push(entry);
  }
  const entry = (level === "normal" ? hand : bestFirst(hand, level, dictionary))[Math.floor(taken / hands)];
  if (!entry) throw new RangeError("There is no word to set.");
  return entry;
}

/** The easiest first for the easy bot, and the hardest first for the hard one. */
function bestFirst(hand: Entry[], level: BotLevel, dictionary: Dictionary): Entry[] {
  return hand
    .map((entry) => ({ entry, misses: difficultyOf(entry, dictionary) }))
    .sort((one, other) => (level === "easy" ? one.misses - other.misses : other.misses - one.misses))
    .map(({ entry }) => entry);
}

/** Measuring a word means playing it through, so the result is kept for as long as its list is. */
const difficulties = new WeakMap<Entry, Partial<Record<Language, number>>>();

function difficultyOf(entry: Entry, dictionary: Dictionary): number {
  const known = difficulties.get(entry) ?? {};
  difficulties.set(entry, known);
  const misses = known[dictionary.language] ?? missesOn(entry.word, dictionary);
  known[dictionary.language] = misses;
  return misses;
}

/** A word's difficulty: the misses that the normal guesser makes on it, with no limit. */
function missesOn(word: string, dictionary: Dictionary): number {
  const playable = playableWord(word);
  if (playable instanceof Refusal) throw new Error("A word list holds an unplayable word.");
  const { script } = playable;
  const lettering = { language: dictionary.language };
  const keys = keyboardFor(word, script, lettering);
  const hidden = new Set(lettersOf(word).map((letter) => keyOf(letter, lettering)));
  const guessed: string[] = [];
  let misses = 0;
  while (hidden.size > 0) {
    const sight = { masked: mask(word, guessed, lettering), script, keys, guessed, remaining: Infinity };
    const letter = guessCasually(sight, "normal", dictionary, () => ATTENTIVE);
    guessed.push(letter);
    if (!hidden.delete(letter)) misses++;
  }
  return misses;
}

/**
 * Where one place lands when `size` places are shuffled by a key, found without shuffling the rest.
 * A Feistel network shuffles the smallest square that holds them, and is run again from any landing beyond them.
 */
function shuffledPlace(place: number, size: number, key: string): number {
  const side = Math.ceil(Math.sqrt(size));
  let row = Math.floor(place / side);
  let column = place % side;
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    [row, column] = [column, (row + scramble(`${key}:${round}:${column}`)) % side];
  }
  const landing = row * side + column;
  return landing < size ? landing : shuffledPlace(landing, size, key);
}

/** A whole number that cannot be foreseen without the text. */
function scramble(text: string): number {
  return sha256(utf8ToBytes(text))
    .subarray(0, 4)
    .reduce((number, byte) => number * 256 + byte, 0);
}
