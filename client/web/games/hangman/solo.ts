import { plural, t } from "@lingui/core/macro";
import type { PastRound } from "../../../../shared/protocol/views.ts";
import type { Solo } from "../face.ts";
import { type HangmanRoom, wordsOf } from "./words.ts";

/** The frame of a game with no opponent: one word after another, and a streak in place of a score. */
export function soloOf(room: HangmanRoom, rounds: PastRound[]): Solo | undefined {
  if (!room.view.solo) return undefined;
  const { match } = room;
  const streak = streakOf(room, rounds);
  return {
    title: t`Word ${match}`,
    tally: t`Streak ${streak}`,
    headline: streak > 0 ? t`Solved!` : t`Not this time`,
    detail: plural(streak, {
      0: "Better luck with the next word.",
      1: "Well done.",
      other: "That's # words in a row!",
    }),
    next: t`Next word`,
  };
}

/** How many words in a row the player has solved. */
function streakOf(room: HangmanRoom, rounds: PastRound[]): number {
  if (room.status === "finished") return room.winner === room.view.setter ? 0 : (room.streak ?? 0);
  const words = wordsOf(room, rounds);
  return words.length - 1 - words.findLastIndex((word) => !word.solved);
}
