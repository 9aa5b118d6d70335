import { createHash } from "node:crypto";
import { readScowl } from "../../../server/words/dictionary.ts";
import { hangman } from "../../../shared/games/hangman/game.ts";
import type { BotLevel } from "../../../shared/games/levels.ts";
import type { Random } from "../../../shared/random.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { type Dictionary, dictionaryOf } from "../../../shared/words/dictionary.ts";
import type { Entry } from "../../../shared/words/word-list.ts";
import { times } from "./figures.ts";

const HUMAN = 0;
const BOT = 1;
const MIN_LETTERS = 4;

export function wordsOf(dictionary: Dictionary, entries: Entry[] = []) {
  return { dictionary, list: { title: "Words", entries }, suitsStrangers: () => true, isRude: () => false };
}

/** The bot guesses a word under the real rules. Returns the word's record, and throws on an illegal move. */
export function guessWord(word: string, { level, words, random, attempts = 6, around = (move) => move() }) {
  const table = { turn: 1, botSeat: BOT, crowdSeat: null, isPublic: false, random, supplies: words };
  const opening = hangman.start(hangman.schemas.options.parse({ attempts }), HUMAN, table);
  const memory = hangman.bot.sit(level, random);
  let step = hangman.play({ ...opening, setter: HUMAN }, HUMAN, { word }, table);
  while (!(step instanceof Refusal)) {
    if (step.round) return step.round;
    const view = hangman.view(step.state, BOT);
    const move = around(() =>
      hangman.bot.choose({ level, seat: BOT, view, memory, random, supplies: words }),
    );
    step = hangman.play(step.state, BOT, move, table);
  }
  throw new Error(`${word}: ${step.message}`);
}

/** The first entries that a bot sets in one room. */
export function setWords(count: number, level: BotLevel, words, random: Random): Entry[] {
  const options = hangman.schemas.options.parse({});
  const view = hangman.view(hangman.start(options, HUMAN, { botSeat: BOT, crowdSeat: null }), BOT);
  let memory = hangman.bot.sit(level, random);
  return times(count, (match) => {
    const entry = hangman.bot.choose({ level, seat: BOT, view, memory, random, supplies: words });
    memory = hangman.bot.remember(memory, { ...entry, setter: BOT }, BOT, match + 1);
    return entry;
  });
}

/** SCOWL's words of four or more letters, up to level 20. */
export function commonWords(): string[] {
  const common = new Set(readScowl().flatMap(({ level, words }) => (level <= 20 ? words : [])));
  return [...common].filter((word) => word.length >= MIN_LETTERS);
}

/** A tenth of SCOWL, and a dictionary and spelling model built without it. Words with the same `group` go together. */
export function holdOut(group = (word: string) => word): { unknown: string[]; dictionary: Dictionary } {
  const tiers = readScowl();
  const all = new Set(tiers.flatMap(({ words }) => words));
  const held = new Set(
    [...all].filter((word) => createHash("sha1").update(group(word)).digest().readUInt32BE() % 10 === 0),
  );
  return {
    unknown: [...held].filter((word) => word.length >= MIN_LETTERS),
    dictionary: dictionaryOf(
      tiers.map((tier) => ({ ...tier, words: tier.words.filter((word) => !held.has(word)) })),
    ),
  };
}

/** At most this many of the items, evenly spread. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const size = Math.min(count, items.length);
  return times(size, (index) => items[Math.floor((index * items.length) / size)]);
}
