import { MAX_VOTE_SECONDS } from "../protocol/requests.ts";
import { IDLE_MS } from "./absence.ts";
import { turnMs, voteMs } from "./clocks.ts";
import { RESULT_MS } from "./line.ts";
import { matchInPlay, type Room } from "./room.ts";

/** More than nodes' clocks differ by, and more than the bot's usual pause or a reveal. */
const SLACK_MS = 5_000;

/** Whether any of the room's times is further off than it can be, which means that the clock has been set back. */
export function isAheadOfClock(room: Room, now: number, botDelayMs = 0): boolean {
  const latest = latestTimes(room, now + SLACK_MS, botDelayMs);
  return (
    (room.deadlineAt ?? 0) > latest.deadlineAt ||
    (room.botMovesAt ?? 0) > latest.botMovesAt ||
    (room.owedSince ?? 0) > latest.owedSince ||
    // The host may have shortened votes since this one began.
    (room.vote?.closesAt ?? 0) > now + SLACK_MS + MAX_VOTE_SECONDS * 1_000 ||
    (room.line?.dueAt ?? 0) > latest.dueAt
  );
}

/** The room with each of its running timers started again. */
export function withTimersRestarted(room: Room, now: number, botDelayMs = 0): Room {
  const { deadlineAt, botMovesAt, owedSince, vote, line } = room;
  const latest = latestTimes(room, now, botDelayMs);
  return {
    ...room,
    deadlineAt: deadlineAt && latest.deadlineAt,
    botMovesAt: botMovesAt && latest.botMovesAt,
    owedSince: owedSince && latest.owedSince,
    vote: vote && { ...vote, closesAt: vote.closesAt && latest.closesAt },
    line: line && { ...line, dueAt: line.dueAt && latest.dueAt },
  };
}

type Times = Record<"deadlineAt" | "botMovesAt" | "owedSince" | "closesAt" | "dueAt", number>;

function latestTimes(room: Room, now: number, botDelayMs: number): Times {
  return {
    deadlineAt: now + turnMs(room),
    botMovesAt: now + botDelayMs,
    owedSince: now,
    closesAt: now + voteMs(room),
    dueAt: now + (matchInPlay(room) ? IDLE_MS.gone : RESULT_MS),
  };
}
