import { refuse } from "../../protocol/refusals.ts";
import type { Game } from "../game.ts";
import { bot } from "./bot/bot.ts";
import { awaited, play, start, stop, timeOut } from "./rules.ts";
import { refuseNextWord, revise } from "./series/challenge.ts";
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
  refuseProposal: ({ daily, challenge }) =>
    daily ? refuse("one_try_a_day") : challenge ? refuse("challenge_only") : undefined,
  refuseRematch: ({ options: { daily, challenge } }, context) =>
    daily ? refuse("one_try_a_day") : challenge ? refuseNextWord(context) : undefined,
  revise,
  voting,
};
