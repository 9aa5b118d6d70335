import type { GameName } from "../protocol/views.ts";

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** Each level in a line, for the page and the terminal. */
export const LEVEL_LINES: Record<GameName, Record<BotLevel, string>> = {
  rps: {
    easy: "Has a habit. Spot it and you win.",
    normal: "Throws at random.",
    hard: "Learns how you play, and remembers.",
  },
  hangman: {
    easy: "Sets easy words and guesses clumsily.",
    normal: "Sets any word and guesses like a person.",
    hard: "Sets tough words and rarely misses yours.",
  },
};
