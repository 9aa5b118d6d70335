import { Refusal } from "../../../refusal.ts";
import type { Dictionary } from "../../../words/dictionary.ts";
import { keyOf } from "../../../words/keyboard.ts";
import { ALPHABETS, lettersOf } from "../../../words/letters.ts";
import { playableWord } from "../../../words/playable.ts";
import type { Entry } from "../../../words/word-list.ts";
import type { BotLevel } from "../../levels.ts";
import { mask } from "../guess.ts";
import type { Words } from "../words.ts";
import { guessCasually } from "./guesser.ts";
import type { HangmanMemory } from "./memory.ts";
import { shuffledPlace } from "./shuffle.ts";

/** How many words each level chooses among. */
const HAND_SIZE: Record<BotLevel, number> = { easy: 5, normal: 1, hard: 5 };

/** A fixed roll of the dice for the guesser, so that a word always measures the same. A low one thinks early. */
const ATTENTIVE = 0.1;

/**
 * The next word to set. The list is shuffled by the room's secret and dealt into hands, and the bot goes round the
 * hands taking the best word left in each. So no word comes twice until all have, and only a count is remembered.
 */
export function nextWord(
  level: BotLevel,
  { secret, wordsSet }: HangmanMemory,
  { list, dictionary }: Words,
): Entry {
  const size = list.entries.length;
  const key = `${secret}:${Math.floor(wordsSet / size)}`;
  const hands = Math.ceil(size / HAND_SIZE[level]);
  const taken = wordsSet % size;
  const hand: Entry[] = [];
  for (let place = taken % hands; place < size; place += hands) {
    const entry = list.entries[shuffledPlace(place, size, key)];
    if (entry) hand.push(entry);
  }
  const entry = (level === "normal" ? hand : bestFirst(hand, level, dictionary))[Math.floor(taken / hands)];
  if (!entry) throw new RangeError("There is no word to set.");
  return { word: entry.word, hint: entry.hint };
}

/** The easiest first for the easy bot, and the hardest first for the hard one. */
function bestFirst(hand: Entry[], level: BotLevel, dictionary: Dictionary): Entry[] {
  return hand
    .map((entry) => ({ entry, misses: missesOn(entry.word, dictionary) }))
    .sort((one, other) => (level === "easy" ? one.misses - other.misses : other.misses - one.misses))
    .map(({ entry }) => entry);
}

/** A word's difficulty: the misses that the normal guesser makes on it, with no limit. */
function missesOn(word: string, dictionary: Dictionary): number {
  const playable = playableWord(word);
  if (playable instanceof Refusal) throw new Error("A word list holds an unplayable word.");
  const hidden = new Set(lettersOf(word).map((letter) => keyOf(letter, {})));
  const guessed: string[] = [];
  let misses = 0;
  while (hidden.size > 0) {
    const sight = {
      masked: mask(word, guessed, {}),
      script: playable.script,
      keys: ALPHABETS[playable.script],
      guessed,
      remaining: Infinity,
    };
    const letter = guessCasually(sight, "normal", dictionary, () => ATTENTIVE);
    guessed.push(letter);
    if (!hidden.delete(letter)) misses++;
  }
  return misses;
}
