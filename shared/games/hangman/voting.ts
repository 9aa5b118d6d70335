import { Refusal } from "../../refusal.ts";
import { cellsOf } from "../../words/letters.ts";
import type { Game } from "../game.ts";
import { readGuess } from "./guess.ts";
import type { Hangman } from "./types.ts";

const NO_BALLOT = new Refusal(
  "invalid",
  "ballot_not_a_letter",
  "Vote for one letter that has not been guessed.",
);

/** The crowd votes in the open, and on letters alone, so that no stranger's text reaches the screen. */
export const voting: NonNullable<Game<Hangman>["voting"]> = {
  isSecret: false,

  choiceOf({ puzzle, options }, move) {
    if (!puzzle || !("guess" in move)) return NO_BALLOT;
    const key = readGuess(move.guess, puzzle, options);
    return key instanceof Refusal || cellsOf(move.guess).length > 1 ? NO_BALLOT : key;
  },

  moveFor: (key) => ({ guess: key }),
};
