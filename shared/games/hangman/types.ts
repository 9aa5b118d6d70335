import type { Refusal } from "../../protocol/refusal.ts";
import type { MoveResult } from "../../room/game.ts";
import type { HangmanMemory } from "./bot/setter.ts";
import type { FinishedWord, HangmanMove, HangmanOptions, HangmanState } from "./state.ts";
import type { Words } from "./supplies.ts";
import type { HangmanView } from "./view.ts";

export interface Hangman {
  options: HangmanOptions;
  state: HangmanState;
  move: HangmanMove;
  view: HangmanView;
  round: FinishedWord;
  memory: HangmanMemory;
  supplies: Words;
}

/** What a move leads to, or why it is refused. */
export type Outcome = MoveResult<Hangman> | Refusal;
