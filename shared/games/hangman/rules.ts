import { Refusal } from "../../refusal.ts";
import { otherSeat, type Seat } from "../../seat.ts";
import type { Situation, Step } from "../game.ts";
import { progressOf } from "./challenge.ts";
import { askHint, guess } from "./guessing.ts";
import { record, settle, withRecords } from "./scoring.ts";
import { drawWord, setListWord, setOwnWord, withdraw } from "./setting.ts";
import type { HangmanMove, HangmanOptions, HangmanState } from "./state.ts";
import type { Hangman, Outcome } from "./types.ts";

/**
 * A match that waits for its first word. A bot sets first, and the crowd never does. The day's word, or a
 * challenge's, is set at once.
 */
export function start(options: HangmanOptions, first: Seat, situation: Situation<Hangman>): HangmanState {
  const { botSeat, crowdSeat, supplies } = situation;
  const againstCrowd = crowdSeat !== null;
  const state: HangmanState = {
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
    progress: supplies.homework && progressOf(supplies.homework),
  };
  return options.daily || options.challenge ? drawWord(state, situation).state : state;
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
  situation: Situation<Hangman>,
): Outcome {
  const { puzzle } = state;
  const isSetter = seat === state.setter;
  if ("guess" in move || "askHint" in move) {
    if (isSetter || !puzzle)
      return new Refusal("not_allowed", "not_guesser", "It is not your turn to guess.");
    return "guess" in move ? guess(state, puzzle, move.guess, situation) : askHint(state, puzzle);
  }
  if ("withdraw" in move) {
    return isSetter && puzzle
      ? withdraw(state)
      : new Refusal("not_allowed", "no_word_to_withdraw", "You have no word to take back.");
  }
  if (!isSetter || puzzle)
    return new Refusal("not_allowed", "not_setter", "It is not your turn to set a word.");
  if ("word" in move) return (seat === situation.botSeat ? setListWord : setOwnWord)(state, move, situation);
  if (state.againstCrowd) return drawWord(state, situation);
  return new Refusal(
    "not_allowed",
    "draw_needs_crowd",
    "A word can be drawn only against the crowd. Ask for a suggestion instead.",
  );
}

/** A missed guess costs an attempt, and a word not set in time is drawn from the list. */
export function timeOut(state: HangmanState, situation: Situation<Hangman>): Step<Hangman> {
  if (!state.puzzle) return drawWord(state, situation);
  return settle(state, { ...state.puzzle, remaining: state.puzzle.remaining - 1 }, situation);
}

/** Ends the match, and reveals the word in play. */
export function stop(state: HangmanState, situation: Situation<Hangman>): Step<Hangman> {
  if (!state.puzzle) return { state: { ...state, over: true } };
  const round = record(state, state.puzzle, situation);
  return withRecords({ state: { ...state, over: true, last: round }, round }, round, situation);
}
