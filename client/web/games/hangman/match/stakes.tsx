import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { stakeOf } from "../../../../../shared/games/hangman/scoring.ts";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import type { PastRound } from "../../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../../shared/seat.ts";
import { nameOf } from "../../../session/wording.ts";
import { isPast } from "../../days.ts";
import { type HangmanRoom, wordsOf } from "./view.ts";

/** One line above the word: what hangs on it or, once it is over, what was special. */
export function Stakes({ room, rounds = [] }: { room: HangmanRoom; rounds: PastRound[] | undefined }): VNode {
  return (
    <p class="stakes" aria-live="polite">
      {room.view.phase === "guessing" ? stakeText(room) : featText(room, wordsOf(room, rounds))}
    </p>
  );
}

function stakeText(room: HangmanRoom): string | undefined {
  const { daily, setter } = room.view;
  if (daily && room.you !== null && isPast(daily))
    return t`This word's day has passed, so it won't add to your streak.`;
  const stake = stakeOf(room.view);
  if (!stake) return undefined;
  if (!("attempts" in stake))
    return stake.kind === "decider"
      ? t`This word decides it.`
      : t`The match is decided. This word is for fun.`;
  const { kind, attempts } = stake;
  const name = nameOf(room, otherSeat(setter));
  if (room.you === otherSeat(setter)) {
    return {
      win: plural(attempts, { one: "Solve it to win.", other: "Solve it with # attempts left to win." }),
      draw: plural(attempts, { one: "Solve it to draw.", other: "Solve it with # attempts left to draw." }),
      stay: plural(attempts, {
        one: "Solve it to stay in.",
        other: "Solve it with # attempts left to stay in.",
      }),
    }[kind];
  }
  return {
    win: plural(attempts, {
      one: `${name} needs this word to win.`,
      other: `${name} needs # attempts left to win.`,
    }),
    draw: plural(attempts, {
      one: `${name} needs this word to draw.`,
      other: `${name} needs # attempts left to draw.`,
    }),
    stay: plural(attempts, {
      one: `${name} needs this word to stay in.`,
      other: `${name} needs # attempts left to stay in.`,
    }),
  }[kind];
}

function featText({ view, winner, ending }: HangmanRoom, words: FinishedWord[]): string | undefined {
  const isWon = ending === "played" && typeof winner === "number" && !view.solo;
  if (isWon && words.length === view.wordsPlayed) {
    const isWinners = ({ setter, solved }: FinishedWord): boolean => (setter === winner) !== solved;
    if (words.length >= WORDS_IN_A_SWEEP && words.every(isWinners)) return t`A clean sweep!`;
    if (hasTrailed(view, words, winner)) return t`What a comeback!`;
  }
  const isClose = view.last?.solved && view.last.remaining === 1 && view.attempts > 1 && !view.withdrawn;
  return isClose ? t`On the last attempt!` : undefined;
}

const WORDS_IN_A_SWEEP = 3;

/** Whether a seat was well behind when both had had as many words: by half a word's points, or by two of the crowd's. */
function hasTrailed(
  { againstCrowd, attempts }: HangmanRoom["view"],
  words: FinishedWord[],
  seat: Seat,
): boolean {
  let behind = 0;
  return words.some(({ setter, solved, remaining, skipped }, index) => {
    const guessersGain = againstCrowd ? (solved ? 1 : skipped ? 0 : -1) : remaining;
    behind += setter === seat ? guessersGain : -guessersGain;
    return againstCrowd ? behind >= 2 : index % 2 === 1 && behind >= attempts / 2;
  });
}
