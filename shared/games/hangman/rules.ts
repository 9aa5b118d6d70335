import { refuse } from "../../protocol/refusals.ts";
import type { GameContext, MoveResult } from "../../room/game.ts";
import { otherSeat, type Seat } from "../../seat.ts";
import { askHint, guess } from "./guessing.ts";
import { finishedWord, settle, skip } from "./scoring.ts";
import { drawWord, setListWord, setOwnWord, withdraw } from "./setting.ts";
import type { HangmanMove, HangmanOptions, HangmanState } from "./state.ts";
import type { Hangman, Outcome } from "./types.ts";

/** A match that waits for its first word. A bot sets first, and the crowd never does. */
export function start(options: HangmanOptions, first: Seat, context: GameContext<Hangman>): HangmanState {
  const { botSeat, crowdSeat } = context;
  const againstCrowd = crowdSeat !== null;
  return {
    options,
    againstCrowd,
    score: [0, 0],
    setter: againstCrowd ? otherSeat(crowdSeat) : (botSeat ?? first),
    wordsPlayed: 0,
    played: [],
    puzzle: null,
    withdrawn: false,
    over: false,
    last: null,
  };
}

/** The setter until there is a word, and then the guesser. */
export function awaited(state: HangmanState): Seat[] {
  return [state.puzzle ? otherSeat(state.setter) : state.setter];
}

/** Takes a move from the setter or the guesser. */
export function play(
  state: HangmanState,
  seat: Seat,
  move: HangmanMove,
  context: GameContext<Hangman>,
): Outcome {
  const { puzzle } = state;
  const isSetter = seat === state.setter;
  if ("guess" in move || "askHint" in move) {
    if (isSetter || !puzzle) return refuse("not_guesser");
    return "guess" in move ? guess(state, puzzle, move.guess, context) : askHint(state, puzzle);
  }
  if ("withdraw" in move) {
    return isSetter && puzzle ? withdraw(state) : refuse("no_word_to_withdraw");
  }
  if ("skip" in move) {
    return state.againstCrowd && isSetter && puzzle
      ? skip(state, puzzle, context)
      : refuse("nothing_to_skip");
  }
  if (!isSetter || puzzle) return refuse("not_setter");
  if ("word" in move) return (seat === context.botSeat ? setListWord : setOwnWord)(state, move, context);
  if (state.againstCrowd) return drawWord(state, context);
  return refuse("draw_needs_crowd");
}

/** A missed guess costs an attempt, and a word not set in time is drawn from the list. */
export function timeOut(state: HangmanState, context: GameContext<Hangman>): MoveResult<Hangman> {
  if (!state.puzzle) return drawWord(state, context);
  return settle(state, { ...state.puzzle, remaining: state.puzzle.remaining - 1 }, context);
}

/** Ends the match, and reveals the word in play. */
export function stop(state: HangmanState, context: GameContext<Hangman>): MoveResult<Hangman> {
  if (!state.puzzle) return { state: { ...state, over: true } };
  const round = finishedWord(state, state.puzzle, context);
  return { state: { ...state, over: true, last: round }, round };
}
