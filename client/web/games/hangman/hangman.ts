import { t } from "@lingui/core/macro";
import { marksOf } from "../../../../shared/games/hangman/player-data.ts";
import type { Reply } from "../../../../shared/protocol/events.ts";
import { refuseConnection } from "../../../../shared/protocol/refusal.ts";
import type { MatchOptions, PastRound } from "../../../../shared/protocol/views.ts";
import { otherSeat } from "../../../../shared/seat.ts";
import type { GameUi, Solo } from "../../session/game-ui.ts";
import { labelOf, nameOf } from "../../session/wording.ts";
import { pageLanguage } from "../../ui/language.ts";
import { lazy } from "../../ui/lazy.tsx";
import { MINE } from "./lists/list-option.ts";
import { awaitedSeat, type HangmanRoom, isGuesser, isSetter, timeoutsOf, wordsOf } from "./match/view.ts";
import { accountOf, newsOf, timeoutsText } from "./match/wording.ts";
import {
  defaultOptions,
  describeLevel,
  describeOptions,
  optionsFollowingPage,
  suitsStrangers,
} from "./setup.ts";

const loadMatch = (): Promise<typeof import("./match/match.ts")> => import("./match/match.ts");

export const hangman: GameUi<HangmanRoom> = {
  get title() {
    return t`Hangman`;
  },
  Poster: lazy(async () => (await loadMatch()).Poster),
  Options: lazy(async () => (await import("./options.tsx")).Options),
  defaults: defaultOptions,
  prepare: withListReady,
  describe: describeOptions,
  canBePublic: suitsStrangers,
  cpuModes: () => [
    { label: t`Solo`, options: { solo: true } },
    { label: t`Swap words`, options: { solo: false } },
  ],
  describeLevel,

  preload: () => void loadMatch().catch(() => {}),
  suspenseMs: 0,
  Stage: lazy(async () => (await loadMatch()).Stage),
  Controls: lazy(async () => (await loadMatch()).Controls),
  Ahead: lazy(async () => (await import("./word-ahead.tsx")).WordAhead),
  Record: lazy(async () => (await loadMatch()).Record),
  Rounds: lazy(async () => (await loadMatch()).Rounds),

  Ballot: lazy(async () => (await loadMatch()).Ballot),
  nameChoice: (letter) => letter,
  moveFor: (letter) => ({ guess: letter }),
  solo: soloOf,
  isYourTurn: (room) => isGuesser(room) || isSetter(room),
  news: newsOf,
  recount: (room, round) => ("word" in round ? accountOf(room, round) : ""),
  sealedChoice: (round) => ("word" in round ? round.word : undefined),

  progress({ view, ending }) {
    const number = view.wordsPlayed + (ending === "played" ? 0 : 1);
    const total = view.wordsInMatch;
    return t`Word ${number} of ${total}`;
  },

  prompt(room) {
    if (isGuesser(room)) return t`Your turn: guess a letter`;
    if (isSetter(room)) return t`Your turn: think of a word`;
    const awaited = awaitedSeat(room);
    const name = nameOf(room, awaited);
    if (room.seats[awaited]?.online === false) return t`Waiting for ${name}`;
    return room.view.phase === "setting" ? t`${name} is choosing a word` : t`${name} is guessing`;
  },

  endedBy({ view, ending }) {
    const { last, attempts } = view;
    if (ending === "played" && view.wordsPlayed < view.wordsInMatch)
      return t`No more words could change the result.`;
    const timeouts = ending === "played" && last?.remaining === 0 ? timeoutsOf(last, attempts) : 0;
    return timeouts > 0 ? timeoutsText(timeouts) : undefined;
  },

  recap(room, rounds) {
    const words = wordsOf(room, rounds).slice(room.view.solo ? -1 : 0);
    return words.map((word) => {
      const marks = marksOf(word) + (word.solved ? "🎉" : "");
      return `${marks} ${soloOf(room, rounds)?.tally ?? labelOf(room, otherSeat(word.setter))}`;
    });
  },
};

/** The options as the server takes them: one of the player's own lists goes by the name of its copy. */
async function withListReady(options: MatchOptions): Promise<Reply<{ options: MatchOptions }>> {
  if (!options.list?.startsWith(MINE)) return { ok: true, options };
  const lists = await import("./lists/my-lists.ts").catch(() => undefined);
  const copy = (await lists?.playList(options.list.slice(MINE.length))) ?? refuseConnection("unreachable");
  return copy.ok ? { ok: true, options: { ...options, list: copy.list } } : copy;
}

/** A game with no opponent has one word after another, and a streak in place of a score. */
function soloOf(room: HangmanRoom, rounds: PastRound[]): Solo | undefined {
  const { solo, setter, last, daily, challenge } = room.view;
  if (!solo) return undefined;
  // The room's own counts take in other games, and start again when the options change.
  const earlier = wordsOf(
    room,
    rounds.filter(({ match }) => match < room.match),
  ).filter((word) => word.setter === setter);
  const words = last ? [...earlier, last] : earlier;
  const number = earlier.length + 1;
  // A spectator may be shown no word.
  const isSolved = room.winner === otherSeat(setter);
  const streak = words.length - 1 - words.findLastIndex((word) => !word.solved);
  return {
    title: t`Word ${number}`,
    tally: t`Streak ${streak}`,
    headline: isSolved ? t`Solved!` : t`Not this time`,
    detail: isSolved ? t`Well done.` : challenge ? "" : t`Better luck with the next word.`,
    next: t`Next word`,
    nextOptions: optionsFollowingPage(room),
    ...(daily !== undefined && dailySolo(room, daily)),
    ...(challenge && seriesSolo(room, challenge)),
  };
}

const DailyAfterwards = lazy(async () => (await import("./daily/daily-page.tsx")).DailyAfterwards);

/** What sets the daily word apart from any other solo game. */
function dailySolo({ view }: HangmanRoom, day: string): Partial<Solo> {
  const start = new Date(`${day}T00:00`);
  const date = start.toLocaleDateString(pageLanguage, { month: "long", day: "numeric" });
  return {
    title: start.toDateString() === new Date().toDateString() ? t`The daily word` : t`The word of ${date}`,
    tally: "",
    isLast: true,
    detail: view.last?.solved ? t`Well done.` : t`There's a new word every day.`,
    Afterwards: DailyAfterwards,
  };
}

const PracticeAfterwards = lazy(async () => (await import("./practice.tsx")).PracticeAfterwards);

/** A challenge or a practice says how far through it the player is. */
function seriesSolo(
  { view, options }: HangmanRoom,
  { done, total }: { done: number; total: number },
): Partial<Solo> {
  // A correction can take out the word that is in play.
  const number = Math.min(total, Math.max(1, view.phase === "over" ? done : done + 1));
  const solved = view.wordsSolved ?? 0;
  return {
    title: t`Word ${number} of ${total}`,
    tally: t`Solved: ${solved}`,
    ...(options?.practice && { isBig: true, Afterwards: PracticeAfterwards }),
  };
}
