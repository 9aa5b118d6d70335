import { shortId } from "../random.ts";
import { SEATS, type Seat } from "../seat.ts";
import { isUnhurried } from "./absence.ts";
import type { Context, Presence } from "./context.ts";
import { type Match, personIn, type Room } from "./room.ts";

const BOT_PAUSE_MS = { least: 600, most: 1_300 };

/** The time allowed for a move, or 0 in a room without timers. */
export function turnMs(room: Room): number {
  return (room.turnSeconds ?? 0) * 1_000;
}

/** How long a vote stays open after its first ballot, or 0 in a room without a crowd. */
export function voteMs({ seats }: Room): number {
  return 1_000 * (seats.find((occupant) => occupant?.kind === "crowd")?.voteSeconds ?? 0);
}

/** Stops whatever measures how long the awaited players take, so that it starts again for the next. */
export function withoutClocks(room: Room): Room {
  if (!room.deadlineAt && !room.owedSince && !room.line) return room;
  const line = room.line && { ...room.line, dueAt: undefined };
  return { ...room, deadlineAt: undefined, owedSince: undefined, line };
}

/** Between friends, the wait for a move counts from one's own, so that nobody can move late and claim at once. */
export function withWaitRestarted(room: Room): Room {
  return room.owedSince && isUnhurried(room) ? { ...room, owedSince: undefined } : room;
}

/** Whether each player is there, or has shown by moving that they know of the match. */
export function areBothReady(room: Room, match: Match, { isPresent }: Presence): boolean {
  return SEATS.every((seat) => {
    const person = personIn(room, seat);
    return !person || match.moved[seat] || isPresent(person.player);
  });
}

/** Gives each awaited occupant what it waits on: a person a clock, the bot a pause and the crowd a vote. */
export function withClocks(room: Room, match: Match, awaited: Seat[], context: Context, extraMs = 0): Room {
  const { now, random } = context;
  const kinds = awaited.map((seat) => room.seats[seat]?.kind);
  const isClockWaiting = match.isClockWaiting && !areBothReady(room, match, context.presence);
  // A game cannot time out one seat alone, and a vote has no deadline, so a person's clock waits for the crowd.
  const isTimed = room.turnSeconds && !isClockWaiting && kinds.includes("person") && !kinds.includes("crowd");
  const canIdle = !room.turnSeconds && SEATS.every((seat) => personIn(room, seat));
  const openVote = (): Room["vote"] =>
    room.vote?.turn === room.turn ? room.vote : { id: shortId(random), turn: room.turn };
  return {
    ...room,
    match: match.isClockWaiting && !isClockWaiting ? { ...match, isClockWaiting: undefined } : match,
    deadlineAt: isTimed ? (room.deadlineAt ?? now + extraMs + turnMs(room)) : undefined,
    owedSince: canIdle ? (room.owedSince ?? now) : undefined,
    botMovesAt: kinds.includes("bot") ? (room.botMovesAt ?? now + botPauseMs(context)) : undefined,
    vote: kinds.includes("crowd") ? openVote() : undefined,
  };
}

/** How long the bot seems to think. */
function botPauseMs({ botDelayMs, random }: Context): number {
  return botDelayMs ?? Math.round(BOT_PAUSE_MS.least + random() * (BOT_PAUSE_MS.most - BOT_PAUSE_MS.least));
}
