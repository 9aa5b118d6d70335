import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { faceOf, isGame } from "../games/registry.ts";
import { type Cue, isAwaited, Timer } from "../room/prompt.tsx";
import type { MatchProps } from "../session/game-ui.ts";
import { minutesAndSeconds } from "../session/wording.ts";
import { useCountdown } from "../ui/hooks.ts";
import { isNext, whoIsNext } from "./places.ts";
import "./strip.css";

/** Whoever is holding up the line is warned for this long. */
const WARNING_SECONDS = 30;

/** What the line has to say in place of the usual prompt, if anything. */
export function lineCue(room: MatchRoom): Cue | undefined {
  const isOver = room.status === "finished";
  return isNext(room) || (isOver && room.lineMovesInMs !== undefined)
    ? { text: whoIsNext(room), isYours: isNext(room) }
    : undefined;
}

/** The time until the next match. */
export function LineClock({ room, session }: MatchProps): VNode | null {
  const seconds = useCountdown(session, "lineMovesInMs");
  return room.status === "finished" && seconds !== undefined ? <Timer seconds={seconds} /> : null;
}

/** Warns that the line will not wait much longer, or else names a change of game. */
export function LineNotice({ room, session }: MatchProps): VNode | null {
  const seconds = useCountdown(session, "lineMovesInMs") ?? Infinity;
  const next = room.proposal?.game;
  if (room.status === "playing" && seconds <= WARNING_SECONDS) {
    const time = minutesAndSeconds(seconds);
    return (
      <p class="stage-strip" data-tone="urgent" role="timer">
        {isAwaited(room)
          ? t`Move within ${time}, or you give up your seat.`
          : t`With no move in ${time}, the line moves on.`}
      </p>
    );
  }
  if (!next || !isGame(next)) return null;
  const game = faceOf(next).title;
  return <p class="stage-strip">{t`Next match: ${game}`}</p>;
}
