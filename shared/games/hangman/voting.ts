import { refuse } from "../../protocol/refusals.ts";
import type { Game } from "../game.ts";
import { readGuess } from "./guess.ts";
import type { Hangman } from "./types.ts";
import { cellsOf } from "./words/letters.ts";

/** The crowd votes in the open, and on letters alone, so that no stranger's text reaches the screen. */
export const voting: NonNullable<Game<Hangman>["voting"]> = {
  isSecret: false,

  choiceOf({ puzzle, options }, move) {
    if (!puzzle || !("guess" in move)) return refuse("ballot_not_a_letter");
    const key = readGuess(move.guess, puzzle, options);
    return typeof key !== "string" || cellsOf(move.guess).length > 1 ? refuse("ballot_not_a_letter") : key;
  },

  moveFor: (key) => ({ guess: key }),
};
