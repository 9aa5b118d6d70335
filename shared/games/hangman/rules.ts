import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refusals.ts";
import { WRITE_IN } from "../../protocol/views.ts";
import type { GameContext, MoveResult } from "../../room/game.ts";
import { otherSeat, type Seat } from "../../seat.ts";
import type { Hangman, Outcome } from "./game.ts";
import { applyGuess, readGuess, spacedGuess } from "./guess.ts";
import { finishedWord, settle, skip } from "./scoring.ts";
import { drawWord, setListWord, setOwnWord, withdraw } from "./setting.ts";
import type { HangmanMove, HangmanOptions, HangmanState, Puzzle } from "./state.ts";
import { keysOf, typedLetters } from "./words/keyboard.ts";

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
  if ("withdraw" in move) return isSetter && puzzle ? withdraw(state) : refuse("no_word_to_withdraw");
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

/** Takes a guess at the word in play. */
function guess(state: HangmanState, puzzle: Puzzle, text: string, context: GameContext<Hangman>): Outcome {
  const { isPublic, botSeat, supplies: words } = context;
  const letters = readGuess(text, { ...puzzle, keys: keysOf(puzzle, state.options) }, state.options);
  if (typeof letters !== "string") return refuse(letters.reason);
  if (state.againstCrowd && letters.length > 1)
    return settle(state, afterCrowdsWord(state, puzzle, letters), context);
  // A wrong word is shown to everyone, so it is checked. So is a right one, or the refusal would give a clue.
  const isStrangersText = isPublic && letters.length > 1 && otherSeat(state.setter) !== botSeat;
  if (isStrangersText && !words.suitsStrangers(letters))
    return refuse(words.isRude(letters) ? "rude_word" : "public_guess_unknown");
  // Spaces can make rude words of polite letters, so strangers may be shown the guess without them.
  const spaced = spacedGuess(text, state.options);
  const maySpace = !isStrangersText || (words.suitsStrangers(spaced) && !words.isRude(spaced));
  return settle(state, applyGuess(puzzle, letters, state.options, maySpace ? spaced : letters), context);
}

/** What a ballot of the crowd's counts as. A whole word is a write-in, so that no voter's text reaches a screen. */
export function choiceOf({ puzzle, options }: HangmanState, move: HangmanMove): string | Refusal {
  if (!puzzle || !("guess" in move)) return refuse("ballot_not_a_letter");
  const board = { ...puzzle, keys: keysOf(puzzle, options) };
  const letters = readGuess(move.guess, board, options);
  if (typeof letters !== "string") return refuse("ballot_not_a_letter");
  if (letters.length === 1) return letters;
  // The choice is read again if it wins, and spelling out a letter such as ß can have made it too long.
  const isPlayable = letters === move.guess || readGuess(letters, board, options) === letters;
  if (!isPlayable || puzzle.unshownMisses?.includes(letters)) return refuse("ballot_not_a_letter");
  // All the spellings that solve the word count as one choice.
  const { solved } = applyGuess(puzzle, letters, options);
  return WRITE_IN + (solved ? typedLetters(puzzle.word, options) : letters);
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
function askHint(state: HangmanState, { heldHint, ...puzzle }: Puzzle): Outcome {
  if (heldHint === undefined) return refuse("no_hint");
  if (!mayAskHint(state)) return refuse("hint_on_last_attempt");
  const hinted: Puzzle = { ...puzzle, hint: heldHint, hintAsked: true, remaining: puzzle.remaining - 1 };
  return { state: { ...state, puzzle: hinted } };
}
