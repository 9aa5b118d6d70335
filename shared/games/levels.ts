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

const SOLO_LINES: Record<BotLevel, string> = {
  easy: "Sets the list's easy words.",
  normal: "Sets any word from the list.",
  hard: "Sets the list's tough words.",
};

/** What a level means in this kind of game. In solo Hangman the bot never guesses. */
export function describeLevel(game: GameName, level: BotLevel, isSolo = false): string {
  return (isSolo ? SOLO_LINES : LEVEL_LINES[game])[level];
}
