import { t } from "@lingui/core/macro";
import type { PastRound } from "../../../../shared/protocol/views.ts";
import type { Solo } from "../../session/game-ui.ts";
import { dailyFrame } from "./daily/solo.ts";
import { type HangmanRoom, wordsOf } from "./match/words.ts";

/** The frame of a game with no opponent: one word after another, and a streak in place of a score. */
export function soloOf(room: HangmanRoom, rounds: PastRound[]): Solo | undefined {
  const { solo, setter, last, daily, challenge } = room.view;
  if (!solo) return undefined;
  // The room's own counts take in other games, and start again when the options change.
  const earlier = wordsOf(
    room,
    rounds.filter(({ match }) => match < room.match),
  ).filter((word) => word.setter === setter);
  const words = last ? [...earlier, last] : earlier;
  const number = earlier.length + 1;
  const streak = words.length - 1 - words.findLastIndex((word) => !word.solved);
  return {
    title: t`Word ${number}`,
    tally: t`Streak ${streak}`,
    headline: last?.solved ? t`Solved!` : t`Not this time`,
    detail: last?.solved ? t`Well done.` : challenge ? "" : t`Better luck with the next word.`,
    next: t`Next word`,
    ...(daily !== undefined && dailyFrame(room)),
  };
}
