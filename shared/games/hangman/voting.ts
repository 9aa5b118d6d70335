import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refusals.ts";
import { WRITE_IN } from "../../protocol/views.ts";
import type { Game } from "../../room/game.ts";
import { applyGuess, readGuess } from "./guess.ts";
import type { Hangman } from "./types.ts";
import { keysOf, typedLetters } from "./words/keyboard.ts";

/** The crowd votes in the open on letters. A whole word is a write-in, so that no voter's text reaches a screen. */
export const voting: NonNullable<Game<Hangman>["voting"]> = {
  isSecret: false,

  choiceOf({ puzzle, options }, move) {
    const refusal = (): Refusal => refuse("ballot_not_a_letter");
    if (!puzzle || !("guess" in move)) return refusal();
    const board = { ...puzzle, keys: keysOf(puzzle, options) };
    const guess = readGuess(move.guess, board, options);
    if (typeof guess !== "string") return refusal();
    if (guess.length === 1) return guess;
    // The choice is read again if it wins, and spelling out a letter such as ß can have made it too long.
    const isPlayable = guess === move.guess || readGuess(guess, board, options) === guess;
    if (!isPlayable || puzzle.unshownMisses?.includes(guess)) return refusal();
    // The rules take more than one spelling of some answers.
    return (
      WRITE_IN + (applyGuess(puzzle, guess, options).solved ? typedLetters(puzzle.word, options) : guess)
    );
  },

  moveFor: (choice) => ({ guess: choice.replace(WRITE_IN, "") }),
};
