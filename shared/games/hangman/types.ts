import type { Refusal } from "../../refusal.ts";
import type { Step } from "../game.ts";
import type { HangmanMemory } from "./bot/memory.ts";
import type { FinishedWord, HangmanMove, HangmanOptions, HangmanState } from "./state.ts";
import type { HangmanView } from "./view.ts";
import type { Words } from "./words.ts";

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
export type Outcome = Step<Hangman> | Refusal;
