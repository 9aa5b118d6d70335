import type { Game } from "../../room/game.ts";
import { bot } from "./bot/bot.ts";
import { awaited, play, start, stop, timeOut } from "./rules.ts";
import { schemas } from "./state.ts";
import type { Rps } from "./types.ts";
import { view } from "./view.ts";

export const rps: Game<Rps> = {
  title: "Rock-paper-scissors",
  summary: ({ target }) => `First to ${target}`,
  shownOptions: ({ target }) => ({ target }),
  suits: (asked, offered) => !asked || asked.target === offered.target,
  revealMs: 1_000,
  schemas,
  bot,
  start,
  awaited,
  play,
  timeOut,
  stop,
  view,
  voting: {
    isSecret: true,
    choiceOf: (_state, move) => move.throw,
    moveFor: (choice) => schemas.move.parse({ throw: choice }),
  },
};
