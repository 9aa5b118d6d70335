import { randomHex } from "../../../random.ts";
import type { Bot } from "../../../room/game.ts";
import type { Hangman } from "../game.ts";
import { sightOf } from "./board.ts";
import { guessCarefully, guessCasually } from "./guesser.ts";
import { memorySchema, nextWord } from "./setter.ts";

export const bot: Bot<Hangman> = {
  instant: false,
  memorySchema,

  sit: (_level, random) => ({ secret: randomHex(random), wordsSet: 0 }),

  remember: (memory, { setter }, seat) =>
    setter === seat ? { ...memory, wordsSet: memory.wordsSet + 1 } : memory,

  choose({ level, view, memory, random, supplies: words }) {
    const sight = sightOf(view);
    if (!sight) return nextWord(level, memory, words);
    return {
      guess:
        level === "hard"
          ? guessCarefully(sight, words)
          : guessCasually(sight, level, words.dictionary, random),
    };
  },
};
