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
