import { refuse } from "../../protocol/refusals.ts";
import type { GameContext } from "../../room/game.ts";
import { otherSeat } from "../../seat.ts";
import { applyGuess, readGuess, spacedGuess } from "./guess.ts";
import { settle } from "./scoring.ts";
import type { HangmanState, Puzzle } from "./state.ts";
import type { Hangman, Outcome } from "./types.ts";
import { keysOf } from "./words/keyboard.ts";

/** Takes a guess at the word in play. */
export function guess(
  state: HangmanState,
  puzzle: Puzzle,
  text: string,
  context: GameContext<Hangman>,
): Outcome {
  const { isPublic, botSeat, supplies: words } = context;
  const letters = readGuess(text, { ...puzzle, keys: keysOf(puzzle, state.options) }, state.options);
  if (typeof letters !== "string") return refuse(letters.reason);
  if (state.againstCrowd && letters.length > 1)
    return settle(state, afterCrowdsWord(state, puzzle, letters), context);
  // A wrong word is shown to everyone. Whether it may be must not depend on the word in play.
  const isStrangersText = isPublic && letters.length > 1 && otherSeat(state.setter) !== botSeat;
  if (isStrangersText && !words.suitsStrangers(letters))
    return refuse(words.isRude(letters) ? "rude_word" : "public_guess_unknown");
  // Spaces can make other words of the same letters.
  const spaced = spacedGuess(text, state.options);
  const maySpace = !isStrangersText || (words.suitsStrangers(spaced) && !words.isRude(spaced));
  return settle(state, applyGuess(puzzle, letters, state.options, maySpace ? spaced : letters), context);
}

/** A wrong word of the crowd's costs an attempt, but its text stays out of the guesses that everyone sees. */
function afterCrowdsWord({ options }: HangmanState, puzzle: Puzzle, letters: string): Puzzle {
  const guessed = applyGuess(puzzle, letters, options);
  if (guessed.solved) return guessed;
  return {
    ...puzzle,
    remaining: guessed.remaining,
    unshownMisses: [...(puzzle.unshownMisses ?? []), letters],
  };
}

/** Whether a hint is held back, and an attempt can be spared for it. */
export function mayAskHint({ puzzle, over }: HangmanState): boolean {
  return !over && puzzle?.heldHint !== undefined && puzzle.remaining > 1;
}

/** Shows the hint that was held back, for an attempt. */
export function askHint(state: HangmanState, { heldHint, ...puzzle }: Puzzle): Outcome {
  if (heldHint === undefined) return refuse("no_hint");
  if (!mayAskHint(state)) return refuse("hint_on_last_attempt");
  const hinted: Puzzle = { ...puzzle, hint: heldHint, hintAsked: true, remaining: puzzle.remaining - 1 };
  return { state: { ...state, puzzle: hinted } };
}
