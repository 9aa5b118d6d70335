import type { GameContext, MoveResult } from "../../room/game.ts";
import { addPoints, otherSeat, type Pair, type Winner } from "../../seat.ts";
import type { Hangman } from "./game.ts";
import type { FinishedWord, HangmanState, Puzzle } from "./state.ts";
import type { HangmanView } from "./view.ts";

/** Carries on with the word or, if it is solved or lost, scores it and moves on to the next. */
export function settle(
  state: HangmanState,
  puzzle: Puzzle,
  context: GameContext<Hangman>,
): MoveResult<Hangman> {
  if (!puzzle.solved && puzzle.remaining > 0) return { state: { ...state, puzzle } };
  return moveOn({ ...state, score: scoreAfter(state, puzzle) }, puzzle, finishedWord(state, puzzle, context));
}

/** Shows the word, and moves on with no point to anyone. */
export function skip(
  state: HangmanState,
  puzzle: Puzzle,
  context: GameContext<Hangman>,
): MoveResult<Hangman> {
  return moveOn(state, puzzle, { ...finishedWord(state, puzzle, context), skipped: true });
}

/** To the next word or, after the last, to the match's result. */
function moveOn(state: HangmanState, puzzle: Puzzle, round: FinishedWord): MoveResult<Hangman> {
  const scored = {
    ...state,
    wordsPlayed: state.wordsPlayed + 1,
    played: [...state.played, puzzle.word],
    withdrawn: false,
    last: round,
  };
  if (scored.wordsPlayed < wordsInMatch(state) && !isDecided(scored)) {
    const setter = state.againstCrowd ? state.setter : otherSeat(state.setter);
    return { state: { ...scored, setter, puzzle: null }, round };
  }
  const winner = state.options.solo && !puzzle.solved ? state.setter : leader(scored.score);
  return { state: { ...scored, puzzle, over: true }, round, winner };
}

/** Whether, as a word ends, one player is out of the other's reach. The crowd gets every word all the same. */
function isDecided(state: HangmanState): boolean {
  const { score, setter, options, wordsPlayed, againstCrowd } = state;
  const [toSetter, toGuesser] = pointsToCome(wordsInMatch(state) - wordsPlayed, options.attempts);
  const lead = score[otherSeat(setter)] - score[setter];
  return !againstCrowd && (lead > toSetter || -lead > toGuesser);
}

/** The most that a word's setter and its guesser can score from the words after it. The setter guesses next. */
function pointsToCome(words: number, attempts: number): Pair<number> {
  return [attempts * Math.ceil(words / 2), attempts * Math.floor(words / 2)];
}

/** By solving the word with `attempts` left, its guesser will `win` the match, `draw` it or `stay` in it. */
export type Stake = { kind: "win" | "draw" | "stay"; attempts: number } | { kind: "lost" | "decider" };

/** What hangs on the word in play, if the match does. */
export function stakeOf(view: HangmanView): Stake | undefined {
  const { score, setter, remaining } = view;
  if (view.solo || view.phase !== "guessing") return undefined;
  const wordsAfter = view.wordsInMatch - view.wordsPlayed - 1;
  const behind = score[setter] - score[otherSeat(setter)];
  if (view.againstCrowd)
    return wordsAfter === 0 && behind === 0 && view.wordsPlayed > 0 ? { kind: "decider" } : undefined;
  const [toSetter, toGuesser] = pointsToCome(wordsAfter, view.attempts);
  const [toWin, toStay] = [Math.max(1, behind + toSetter + 1), behind - toGuesser];
  if (toWin <= remaining) return { kind: "win", attempts: toWin };
  if (toStay > remaining) return { kind: "lost" };
  return toStay > 0 ? { kind: wordsAfter === 0 ? "draw" : "stay", attempts: toStay } : undefined;
}

/** The public record of a word that is no longer in play. */
export function finishedWord(
  { setter }: HangmanState,
  puzzle: Puzzle,
  { turn }: GameContext<Hangman>,
): FinishedWord {
  return {
    turn,
    setter,
    word: puzzle.word,
    solved: puzzle.solved,
    hint: puzzle.hint,
    hintAsked: puzzle.hintAsked,
    list: puzzle.list,
    guessed: puzzle.guessed,
    misses: puzzle.misses,
    spacedMisses: puzzle.spacedMisses,
    wrongWords: puzzle.unshownMisses?.length,
    remaining: puzzle.remaining,
    salt: puzzle.sealed?.salt,
  };
}

/** A round has a word from each player, but the crowd sets none. */
export function wordsInMatch({ options, againstCrowd }: HangmanState): number {
  if (options.solo) return 1;
  return againstCrowd ? options.rounds : 2 * options.rounds;
}

/** The guesser scores the attempts that are left. Against the crowd, each word is one point to whoever won it. */
function scoreAfter({ score, setter, againstCrowd }: HangmanState, puzzle: Puzzle): Pair<number> {
  if (againstCrowd) return addPoints(score, puzzle.solved ? otherSeat(setter) : setter, 1);
  return addPoints(score, otherSeat(setter), puzzle.remaining);
}

/** The seat with the higher score, or a draw. */
function leader([first, second]: Pair<number>): Winner {
  if (first === second) return "draw";
  return first > second ? 0 : 1;
}
