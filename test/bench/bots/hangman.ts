import { hangman } from "../../../shared/games/hangman/game.ts";
import type { Dictionary } from "../../../shared/games/hangman/words/dictionary.ts";
import type { Entry } from "../../../shared/games/hangman/words/word-list.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import type { BotLevel } from "../../../shared/protocol/views.ts";
import type { Random } from "../../../shared/random.ts";
import { times } from "./figures.ts";

const HUMAN = 0;
const BOT = 1;

export function wordsOf(dictionary: Dictionary, entries: Entry[] = []) {
  return { dictionary, list: { title: "Words", entries }, suitsStrangers: () => true, isRude: () => false };
}

/** The bot guesses a word under the real rules. Returns the word's record, and throws on an illegal move. */
export function guessWord(
  word: string,
  { level, words, random, attempts = 6, exact = false, around = (move) => move() },
) {
  const table = { turn: 1, botSeat: BOT, crowdSeat: null, isPublic: false, random, supplies: words };
  const { language } = words.dictionary;
  const opening = hangman.start(hangman.schemas.options.parse({ attempts, exact, language }), HUMAN, table);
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
  throw new Error(`${word}: ${step.error.message}`);
}

/** The first entries that a bot sets in one room. */
export function setWords(count: number, level: BotLevel, words, random: Random): Entry[] {
  const options = hangman.schemas.options.parse({});
  const view = hangman.view(
    hangman.start(options, HUMAN, { botSeat: BOT, crowdSeat: null, supplies: words }),
    BOT,
  );
  let memory = hangman.bot.sit(level, random);
  return times(count, (match) => {
    const entry = hangman.bot.choose({ level, seat: BOT, view, memory, random, supplies: words });
    memory = hangman.bot.remember(memory, { ...entry, setter: BOT }, BOT, match + 1);
    return entry;
  });
}

/** At most this many of the items, evenly spread. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const size = Math.min(count, items.length);
  return times(size, (index) => items[Math.floor((index * items.length) / size)]);
}
