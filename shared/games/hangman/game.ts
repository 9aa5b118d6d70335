import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refusals.ts";
import { WRITE_IN } from "../../protocol/views.ts";
import type { Game, MoveResult } from "../../room/game.ts";
import { bot } from "./bot/bot.ts";
import type { HangmanMemory } from "./bot/setter.ts";
import { awaited, choiceOf, play, start, stop, timeOut } from "./rules.ts";
import { type Series, withSeries } from "./series/series.ts";
import {
  type FinishedWord,
  type HangmanMove,
  type HangmanOptions,
  type HangmanState,
  schemas,
} from "./state.ts";
import { type HangmanView, view } from "./view.ts";
import type { Dictionary } from "./words/dictionary.ts";
import { isUpload, type WordList } from "./words/word-list.ts";

export interface Hangman {
  options: HangmanOptions;
  state: HangmanState;
  move: HangmanMove;
  view: HangmanView;
  round: FinishedWord;
  memory: HangmanMemory;
  supplies: Words;
}

/** Hangman's supplies: the words at a room's disposal. */
export interface Words {
  list: WordList;
  /** In a room that plays a series, unless that has been deleted. */
  series?: Series | undefined;
  dictionary: Dictionary;
  /** Whether a word or phrase may be shown to strangers. */
  suitsStrangers(text: string): boolean;
  /** Whether it is a slur or a swear word, which is one reason not to suit them. */
  isRude(text: string): boolean;
}

/** What a move leads to, or why it is refused. */
export type Outcome = MoveResult<Hangman> | Refusal;

export const hangman: Game<Hangman> = withSeries({
  title: "Hangman",
  summary: ({ solo, rounds }) => (solo ? "Solo" : `${rounds} ${rounds === 1 ? "round" : "rounds"}`),
  shownOptions,
  suits,
  languageOf: ({ language }) => language,
  forbids: (action, { solo }) => (action === "share" && solo ? refuse("solo_needs_bot") : undefined),
  schemas,
  bot,
  start,
  awaited,
  play,
  effectAhead: (move) => ("word" in move ? "opens" : "withdraw" in move ? "takesBack" : undefined),
  timeOut,
  stop,
  view,
  voting: { isSecret: false, choiceOf, moveFor: (choice) => ({ guess: choice.replace(WRITE_IN, "") }) },
});

/** An uploaded list's name would let anyone draw its words, so it is left out. */
function shownOptions(options: HangmanOptions): Partial<HangmanOptions> {
  const { rounds, attempts, list, solo, language, exact, picture, daily, challenge, practice } = options;
  const shownList = isUpload(list) || challenge || typeof practice === "string" ? undefined : list;
  return { rounds, attempts, list: shownList, solo, language, exact, picture, daily, challenge, practice };
}

/** Asking with no options suits English and plain keys, which any program knows. The picture never matters. */
function suits(asked: HangmanOptions | undefined, offered: HangmanOptions): boolean {
  if (!asked) return (offered.language ?? "en") === "en" && !offered.exact;
  const describe = (options: HangmanOptions): string =>
    JSON.stringify(shownOptions({ ...options, language: options.language ?? "en", picture: "gallows" }));
  return describe(asked) === describe(offered);
}
