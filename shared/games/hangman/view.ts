import type { Pair, Seat } from "../../seat.ts";
import type { Script } from "../../words/letters.ts";
import { mask } from "./guess.ts";
import type { FinishedWord, HangmanState } from "./state.ts";

export interface HangmanView {
  solo: boolean;
  attempts: number;
  rounds: number;
  /** Words finished in this match. A round has two. */
  wordsPlayed: number;
  score: Pair<number>;
  phase: "setting" | "guessing" | "over";
  setter: Seat;
  masked: string | null;
  word: string | null;
  hint: string | null;
  /** The title of the list that the word was drawn from, unless a player thought of it. */
  list: string | null;
  script: Script | null;
  remaining: number;
  guessed: string[];
  misses: string[];
  seal?: string | undefined;
  last: FinishedWord | null;
}

/** The match as one viewer may see it: the word in play is for its setter alone. */
export function view(state: HangmanState, viewer: Seat | null): HangmanView {
  const { options, puzzle } = state;
  const phase = puzzle ? "guessing" : "setting";
  return {
    solo: options.solo,
    attempts: options.attempts,
    rounds: options.rounds,
    wordsPlayed: state.wordsPlayed,
    score: state.score,
    phase: state.over ? "over" : phase,
    setter: state.setter,
    masked: puzzle && (puzzle.solved ? puzzle.word : mask(puzzle.word, puzzle.guessed)),
    word: puzzle && viewer === state.setter ? puzzle.word : null,
    hint: puzzle?.hint ?? null,
    list: puzzle?.list ?? null,
    script: puzzle?.script ?? null,
    remaining: puzzle?.remaining ?? options.attempts,
    guessed: puzzle?.guessed ?? [],
    misses: puzzle?.misses ?? [],
    seal: state.over ? undefined : puzzle?.sealed?.seal,
    last: state.last,
  };
}
