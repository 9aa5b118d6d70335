import { t } from "@lingui/core/macro";
import { otherSeat } from "../../../../shared/seat.ts";
import type { Face } from "../../session/game-ui.ts";
import { nameOf } from "../../session/wording.ts";
import { lazy } from "../../ui/lazy.tsx";
import { withListSent } from "./lists/lists.ts";
import { newsOf } from "./match/news.ts";
import { clockToll } from "./match/wording.ts";
import { type HangmanRoom, isGuesser, isSetter, marksOf, timeoutsOf, wordsOf } from "./match/words.ts";
import { defaultOptions, describeLevel, describeOptions, suitsStrangers } from "./setup.ts";
import { soloOf } from "./solo.ts";

const loadMatch = (): Promise<typeof import("./match/match.ts")> => import("./match/match.ts");

export const hangman: Face<HangmanRoom> = {
  get title() {
    return t`Hangman`;
  },
  Poster: lazy(async () => (await loadMatch()).Poster),
  Options: lazy(async () => (await import("./options.tsx")).Options),
  defaults: defaultOptions,
  prepare: withListSent,
  describe: describeOptions,
  canBePublic: suitsStrangers,
  cpuModes: () => [
    { label: t`Solo`, options: { solo: true } },
    { label: t`Take turns`, options: { solo: false } },
  ],
  describeLevel,

  preload: () => void loadMatch().catch(() => {}),
  suspenseMs: 0,
  Stage: lazy(async () => (await loadMatch()).Stage),
  Controls: lazy(async () => (await loadMatch()).Controls),
  Record: lazy(async () => (await loadMatch()).Record),
  Rounds: lazy(async () => (await loadMatch()).Rounds),

  solo: soloOf,
  isYourTurn: (room) => isGuesser(room) || isSetter(room),
  news: newsOf,
  sealedChoice: (round) => ("word" in round ? round.word : undefined),

  progress({ view }) {
    const number = Math.max(1, view.wordsPlayed + (view.phase === "over" ? 0 : 1));
    const total = view.wordsInMatch;
    return t`Word ${number} of ${total}`;
  },

  prompt(room) {
    const { phase, setter } = room.view;
    if (isGuesser(room)) return t`Your turn: guess a letter`;
    if (isSetter(room)) return t`Your turn: think of a word`;
    const name = nameOf(room, phase === "setting" ? setter : otherSeat(setter));
    return phase === "setting" ? t`${name} is choosing a word` : t`${name} is guessing`;
  },

  endedBy({ view, ending }) {
    const { last, attempts } = view;
    const timeouts = ending === "played" && last?.remaining === 0 ? timeoutsOf(last, attempts) : 0;
    return timeouts > 0 ? clockToll(timeouts) : undefined;
  },

  recap(room, rounds) {
    const words = wordsOf(room, rounds).slice(room.view.solo ? -1 : 0);
    return words.map((word) => {
      const marks = marksOf(word) + (word.solved ? "🎉" : "");
      return `${marks} ${soloOf(room, rounds)?.tally ?? nameOf(room, otherSeat(word.setter))}`;
    });
  },
};
