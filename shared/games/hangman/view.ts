import type { Language } from "../../languages.ts";
import type { Progress } from "../../protocol/views.ts";
import type { Pair, Seat } from "../../seat.ts";
import { mask } from "./guess.ts";
import type { PictureName } from "./pictures.ts";
import { mayAskHint } from "./rules.ts";
import { wordsInMatch } from "./scoring.ts";
import { mayWithdraw } from "./setting.ts";
import type { FinishedWord, HangmanMove, HangmanOptions, HangmanState } from "./state.ts";
import { alphabetOf, keysOf } from "./words/keyboard.ts";
import type { Script } from "./words/letters.ts";

declare module "../../protocol/views.ts" {
  interface ShippedGames {
    hangman: { view: HangmanView; move: HangmanMove; round: FinishedWord };
  }
  interface ShippedOptions extends HangmanOptions {}
}

/** It begins with the match's options. The manual links here. */
export interface HangmanView {
  solo: boolean;
  attempts: number;
  rounds: number;
  language?: Language | undefined;
  exact: boolean;
  picture: PictureName;
  /** The date whose word this is. */
  daily?: string | undefined;
  /** In a challenge or a practice. */
  challenge?: Progress | undefined;
  /** How many of its finished words were solved. */
  wordsSolved?: number | undefined;
  againstCrowd: boolean;
  /** The words finished, out of those that the match has. */
  wordsPlayed: number;
  wordsInMatch: number;
  score: Pair<number>;
  phase: "setting" | "guessing" | "over";
  setter: Seat;
  masked: string | null;
  /** The whole word, for its setter, unless it was drawn for the crowd. */
  word: string | null;
  canWithdraw: boolean;
  /** Whether the setter has taken a word back, and is choosing again. */
  withdrawn: boolean;
  hint: string | null;
  canAskHint: boolean;
  hintAsked: boolean;
  /** The word's category: the title of its list, unless a player thought of it. */
  list: string | null;
  script: Script | null;
  /** The keys to offer, in order. */
  keys: readonly string[];
  remaining: number;
  guessed: string[];
  misses: string[];
  /** The misses again, with the spaces of each wrong phrase, once there is one. */
  spacedMisses?: string[] | undefined;
  /** How many wrong words the crowd has played. They are not in `guessed` or `misses`. */
  wrongWords?: number | undefined;
  seal?: string | undefined;
  last: FinishedWord | null;
}

/** The match as one viewer may see it: the word in play is for its setter alone, unless drawn for the crowd. */
export function view(state: HangmanState, viewer: Seat | null): HangmanView {
  const { options, puzzle, progress } = state;
  const phase = puzzle ? "guessing" : "setting";
  const isSetter = viewer === state.setter;
  const isDrawnForCrowd = state.againstCrowd && puzzle?.list !== null;
  return {
    solo: options.solo,
    attempts: options.attempts,
    rounds: options.rounds,
    language: options.language,
    exact: options.exact,
    picture: options.picture,
    daily: options.daily,
    challenge: progress && {
      title: progress.title,
      done: progress.done,
      total: progress.total,
      pickUp: viewer === null || isSetter ? undefined : progress.pickUp,
    },
    wordsSolved: progress?.solved,
    againstCrowd: state.againstCrowd,
    wordsPlayed: state.wordsPlayed,
    wordsInMatch: wordsInMatch(state),
    score: state.score,
    phase: state.over ? "over" : phase,
    setter: state.setter,
    masked: puzzle && (puzzle.solved ? puzzle.word : mask(puzzle.word, puzzle.guessed, options)),
    word: puzzle && isSetter && !isDrawnForCrowd ? puzzle.word : null,
    canWithdraw: isSetter && mayWithdraw(state),
    withdrawn: state.withdrawn && !puzzle,
    hint: puzzle?.hint ?? null,
    canAskHint: viewer !== null && !isSetter && mayAskHint(state),
    hintAsked: puzzle?.hintAsked ?? false,
    list: puzzle?.list ?? null,
    script: puzzle?.script ?? null,
    keys: puzzle ? keysOf(puzzle, options) : alphabetOf(options),
    remaining: puzzle?.remaining ?? options.attempts,
    guessed: puzzle?.guessed ?? [],
    misses: puzzle?.misses ?? [],
    spacedMisses: puzzle?.spacedMisses,
    wrongWords: puzzle?.unshownMisses?.length,
    seal: state.over ? undefined : puzzle?.sealed?.seal,
    last: state.last,
  };
}
