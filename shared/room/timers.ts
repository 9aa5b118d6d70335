import { addPoints } from "../seat.ts";
import { type Change, changeTo } from "./change.ts";
import { areBothReady, turnMs, withoutClocks } from "./clocks.ts";
import type { Context, Presence } from "./context.ts";
import { runVote } from "./crowd.ts";
import { lineWaitMs, moveLineOn, runLine } from "./line.ts";
import { applyResult, cue, gameContextOf, playBot, stopMatch } from "./match.ts";
import { revise } from "./revision.ts";
import { type Match, matchInPlay, type Room } from "./room.ts";
import { isAheadOfClock, withTimersRestarted } from "./set-back.ts";

const MINUTE_MS = 60_000;
export const IDLE_LIFE_MS = 7 * 24 * 60 * MINUTE_MS;

/** Expired rooms are swept on these boundaries, so that most moves leave the stored wake-up time alone. */
const SWEEP_MS = 10 * MINUTE_MS;

/** A deadline noticed this long after it passed means that the server was not serving. */
export const LATE_MS = 5_000;

/** A match stops once both players have missed this many deadlines in a row. */
const MISSES_TO_ABANDON = 2;

/** When the room next needs a tick, or sweeping away. */
export function wakeAt({
  deadlineAt = Infinity,
  botMovesAt = Infinity,
  vote,
  line,
  expiresAt,
}: Room): number {
  const sweepAt = Math.ceil(expiresAt / SWEEP_MS) * SWEEP_MS;
  return Math.min(deadlineAt, botMovesAt, vote?.closesAt ?? Infinity, line?.dueAt ?? Infinity, sweepAt);
}

/** Whether the room needs a tick now, because someone whom it was waiting for has come. */
export function hasAwaitedArrived(room: Room, presence: Presence): boolean {
  const match = matchInPlay(room);
  if (match?.isClockWaiting && areBothReady(room, match, presence)) return true;
  return room.line?.dueAt === undefined && lineWaitMs(room, presence) !== undefined;
}

/** What time, arrivals, ballots and changed supplies do to a room with no command. Undefined if nothing is due. */
export function tick(room: Room, context: Context): Change | undefined {
  const change = revise(room, context) ?? nextDue(room, context);
  return change && runLine(change, context);
}

function nextDue(room: Room, context: Context): Change | undefined {
  const { deadlineAt = Infinity, botMovesAt = Infinity, line, vote } = room;
  const { now, presence, botDelayMs } = context;
  const match = matchInPlay(room);
  if (isAheadOfClock(room, now, botDelayMs)) return changeTo(withTimersRestarted(room, now, botDelayMs));
  if (match && now >= botMovesAt) return playBot(room, match, context);
  if (hasAwaitedArrived(room, presence)) return match ? cue(changeTo(room), match, context) : changeTo(room);
  if (now >= (line?.dueAt ?? Infinity)) return moveLineOn(room, context);
  if (vote) return runVote(room, vote, context);
  if (!match || now < deadlineAt) return undefined;

  // Downtime forfeits nobody: after any, the player has a whole turn.
  const fairDeadlineAt = (now - deadlineAt > LATE_MS ? now : presence.servingSince) + turnMs(room);
  if (fairDeadlineAt > now) return changeTo({ ...room, deadlineAt: fairDeadlineAt });
  return missDeadline(withoutClocks(room), match, context);
}

/** Applies the game's penalty, or stops a match in which nobody moves. */
function missDeadline(room: Room, match: Match, context: Context): Change {
  const { game } = context;
  const missed = game.awaited(match.state).reduce((counts, seat) => addPoints(counts, seat, 1), match.missed);
  const noted = { ...match, missed };
  if (missed.every((count) => count >= MISSES_TO_ABANDON)) {
    return stopMatch({ ...room, match: noted }, "draw", "abandoned", context);
  }
  return applyResult(room, noted, game.timeOut(match.state, gameContextOf(room, context)), context);
}
