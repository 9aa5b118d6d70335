import { pick } from "../../random.ts";
import { Refusal } from "../../refusal.ts";
import { addPoints, otherSeat, type Pair, type Seat, type Winner } from "../../seat.ts";
import { playableWord } from "../../words/playable.ts";
import type { Entry } from "../../words/word-list.ts";
import type { Situation, Step } from "../game.ts";
import { sealIfBot } from "../seal.ts";
import { applyGuess, readGuess, spacedGuess } from "./guess.ts";
import type { FinishedWord, HangmanMove, HangmanOptions, HangmanState, Puzzle } from "./state.ts";
import type { Hangman } from "./types.ts";

type Outcome = Step<Hangman> | Refusal;

/** A match that waits for its first word. Against a bot, the human guesses first. */
export function start(options: HangmanOptions, first: Seat, { botSeat }: Situation<Hangman>): HangmanState {
  return {
    options,
    score: [0, 0],
    setter: botSeat ?? first,
    wordsPlayed: 0,
    puzzle: null,
    over: false,
    last: null,
  };
}

/** The setter until there is a word, and then the guesser. */
export function awaited(state: HangmanState): Seat[] {
  return [state.puzzle ? otherSeat(state.setter) : state.setter];
}

/** Takes a word from the setter or a guess from the guesser. */
export function play(
  state: HangmanState,
  seat: Seat,
  move: HangmanMove,
  situation: Situation<Hangman>,
): Outcome {
  const isSetter = seat === state.setter;
  if ("guess" in move) {
    if (isSetter || !state.puzzle) return new Refusal("not_allowed", "It is not your turn to guess.");
    return guess(state, state.puzzle, move.guess, situation);
  }
  if (!isSetter || state.puzzle) return new Refusal("not_allowed", "It is not your turn to set a word.");
  if (seat === situation.botSeat) return setWord(state, move, situation.supplies.list.title, situation);
  const outcome = setWord(state, move, null, situation);
  return outcome instanceof Refusal || !situation.isPublic
    ? outcome
    : (refuseFreeText(move, situation) ?? outcome);
}

/** A missed guess costs an attempt, and a word not set in time is drawn from the list. */
export function timeOut(state: HangmanState, situation: Situation<Hangman>): Step<Hangman> {
  if (state.puzzle)
    return settle(state, { ...state.puzzle, remaining: state.puzzle.remaining - 1 }, situation);
  const { entries, title } = situation.supplies.list;
  const outcome = setWord(state, pick(entries, situation.random), title, situation);
  if (outcome instanceof Refusal) throw new Error("A word list holds an unplayable word.");
  return outcome;
}

/** Ends the match, and reveals the word in play. */
export function stop(state: HangmanState, situation: Situation<Hangman>): Step<Hangman> {
  if (!state.puzzle) return { state: { ...state, over: true } };
  const round = record(state, state.puzzle, situation);
  return { state: { ...state, over: true, last: round }, round };
}

const RUDE_WORD = new Refusal("not_allowed", "That word could offend someone in a public room. Try another.");

/** Keeps a stranger's own text out of a public room. */
function refuseFreeText({ word, hint }: Entry, { supplies: words }: Situation<Hangman>): Refusal | undefined {
  if (hint) return new Refusal("not_allowed", "Public rooms have no hints. Set the word without one.");
  if (words.suitsStrangers(word)) return undefined;
  if (words.isRude(word)) return RUDE_WORD;
  return new Refusal("not_allowed", "In a public room, choose a word from the dictionary or the word lists.");
}

/** Opens the guessing of a word. */
function setWord(
  state: HangmanState,
  entry: Entry,
  list: string | null,
  situation: Situation<Hangman>,
): Outcome {
  const playable = playableWord(entry.word);
  if (playable instanceof Refusal) return playable;
  const puzzle: Puzzle = {
    ...playable,
    hint: entry.hint || null,
    list,
    sealed: sealIfBot(playable.word, state.setter, situation),
    guessed: [],
    misses: [],
    remaining: state.options.attempts,
    solved: false,
  };
  return { state: { ...state, puzzle }, endsTurn: true };
}

/** Takes a guess at the word in play. */
function guess(state: HangmanState, puzzle: Puzzle, text: string, situation: Situation<Hangman>): Outcome {
  const letters = readGuess(text, puzzle, state.options);
  if (letters instanceof Refusal) return letters;
  // A wrong word is shown to everyone, so it is free text too. The check must not depend on the word in play.
  const isFreeText = letters.length > 1 && otherSeat(state.setter) !== situation.botSeat;
  if (isFreeText && situation.isPublic && !situation.supplies.suitsStrangers(letters)) {
    if (situation.supplies.isRude(letters)) return RUDE_WORD;
    return new Refusal(
      "not_allowed",
      "In a public room, guess a word from the dictionary or the word lists.",
    );
  }
  // Spaces can make other words of the same letters.
  const spaced = spacedGuess(text, state.options);
  const maySpace = !isFreeText || !situation.isPublic || situation.supplies.suitsStrangers(spaced);
  return settle(state, applyGuess(puzzle, letters, state.options, maySpace ? spaced : letters), situation);
}

/** Carries on with the word or, if it is solved or lost, scores it and swaps the roles. */
function settle(state: HangmanState, puzzle: Puzzle, situation: Situation<Hangman>): Step<Hangman> {
  if (!puzzle.solved && puzzle.remaining > 0) return { state: { ...state, puzzle } };
  const guesser = otherSeat(state.setter);
  const round = record(state, puzzle, situation);
  const score = addPoints(state.score, guesser, puzzle.remaining);
  const scored = { ...state, score, wordsPlayed: state.wordsPlayed + 1, last: round };
  const { solo, rounds } = state.options;
  if (!solo && scored.wordsPlayed < 2 * rounds) {
    return { state: { ...scored, setter: guesser, puzzle: null }, round };
  }
  const winner = solo && !puzzle.solved ? state.setter : leader(score);
  return { state: { ...scored, puzzle, over: true }, round, winner };
}

/** The seat with the higher score, or a draw. */
function leader([first, second]: Pair<number>): Winner {
  if (first === second) return "draw";
  return first > second ? 0 : 1;
}

/** The public record of a word that is no longer in play. */
function record({ setter }: HangmanState, puzzle: Puzzle, { turn }: Situation<Hangman>): FinishedWord {
  const { word, solved, hint, list, guessed, misses, spacedMisses, remaining } = puzzle;
  return {
    turn,
    setter,
    word,
    solved,
    hint,
    list,
    guessed,
    misses,
    spacedMisses,
    remaining,
    salt: puzzle.sealed?.salt,
  };
}
