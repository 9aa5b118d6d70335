import { refuse } from "../../protocol/refusals.ts";
import type { Game } from "../../room/game.ts";
import { bot } from "./bot/bot.ts";
import { awaited, play, start, stop, timeOut } from "./rules.ts";
import { withSeries } from "./series/series.ts";
import { type HangmanOptions, schemas } from "./state.ts";
import type { Hangman } from "./types.ts";
import { hidesWords, view } from "./view.ts";
import { voting } from "./voting.ts";
import { isUpload } from "./words/word-list.ts";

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
  hidesRounds: hidesWords,
  voting,
});

/** An uploaded list's name would let anyone draw its words, so it is left out. */
function shownOptions(options: HangmanOptions): Partial<HangmanOptions> {
  const { rounds, attempts, list, solo, language, exact, picture, daily, challenge, practice } = options;
  const shownList = isUpload(list) || challenge || typeof practice === "string" ? undefined : list;
  return { rounds, attempts, list: shownList, solo, language, exact, picture, daily, challenge, practice };
}

/** Someone who names no options may be a program that knows only English and plain keys. Each can swap the picture. */
function suits(asked: HangmanOptions | undefined, offered: HangmanOptions): boolean {
  if (!asked) return (offered.language ?? "en") === "en" && !offered.exact;
  const describe = (options: HangmanOptions): string =>
    JSON.stringify(shownOptions({ ...options, language: options.language ?? "en", picture: "gallows" }));
  return describe(asked) === describe(offered);
}
