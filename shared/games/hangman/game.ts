import type { Game } from "../game.ts";
import { bot } from "./bot/bot.ts";
import { CHALLENGE_ONLY, refuseNextWord, revise } from "./challenge.ts";
import { ONE_TRY } from "./daily.ts";
import { awaited, play, start, stop, timeOut } from "./rules.ts";
import { shownOptions, suits } from "./shown-options.ts";
import { schemas } from "./state.ts";
import type { Hangman } from "./types.ts";
import { view } from "./view.ts";
import { voting } from "./voting.ts";

export const hangman: Game<Hangman> = {
  title: "Hangman",
  summary: ({ solo, rounds }) => (solo ? "Solo" : `${rounds} ${rounds === 1 ? "round" : "rounds"}`),
  needsBot: ({ solo }) => solo,
  shownOptions,
  suits,
  languageOf: ({ language }) => language,
  schemas,
  bot,
  start,
  awaited,
  play,
  timeOut,
  stop,
  view,
  refuseProposal: ({ daily, challenge }) => (daily ? ONE_TRY : challenge ? CHALLENGE_ONLY : undefined),
  refuseRematch: ({ options: { daily, challenge } }, situation) =>
    daily ? ONE_TRY : challenge ? refuseNextWord(situation) : undefined,
  revise,
  voting,
};
