import { randomHex } from "../../../random.ts";
import type { Bot } from "../../game.ts";
import type { Hangman } from "../types.ts";
import { guessCasually, guessKeenly } from "./guesser.ts";
import { memorySchema } from "./memory.ts";
import { nextWord } from "./setter.ts";

export const bot: Bot<Hangman> = {
  instant: false,
  memorySchema,

  sit: (_level, random) => ({ secret: randomHex(random), wordsSet: 0 }),

  remember: (memory, { setter }, seat) =>
    setter === seat ? { ...memory, wordsSet: memory.wordsSet + 1 } : memory,

  choose({
    level,
    view: { masked, script, keys, exact, guessed, remaining },
    memory,
    random,
    supplies: words,
  }) {
    if (masked === null || script === null) return nextWord(level, memory, words);
    const sight = { masked, script, keys, exact, guessed, remaining };
    return {
      guess:
        level === "hard" ? guessKeenly(sight, words) : guessCasually(sight, level, words.dictionary, random),
    };
  },
};
