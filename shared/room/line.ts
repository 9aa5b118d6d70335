import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { addPoints, otherSeat, SEATS, type Seat, withSeat } from "../seat.ts";
import { IDLE_MS } from "./absence.ts";
import { type Change, changeTo, followedBy } from "./change.ts";
import type { Context, Presence } from "./context.ts";
import { gameOf } from "./game.ts";
import { losersOf, presentGuests, withGuest } from "./guests.ts";
import { stopMatch } from "./match.ts";
import { startProposal } from "./next-match.ts";
import { type Match, matchInPlay, personIn, type Room } from "./room.ts";
import { resumeOrStartSitting, withSeated } from "./seating.ts";

/** How long a result is shown before the next guest sits. */
const RESULT_MS = 6_000;

/** How long the owner must have been away before someone else may take over. */
const TAKE_OVER_MS = 60_000;

/** Follows every change: fills a waiting room's seats from the line, or else sets when the line will move on. */
export function runLine(change: Change, context: Context): Change {
  const { room } = change;
  if (!room.line) return change;
  const waitMs = lineWaitMs(room, context.presence);
  if (waitMs === 0) return runLine(followedBy(change, changeOver(room, context)), context);
  const dueAt = waitMs && (room.line.dueAt ?? context.now + waitMs);
  return { ...change, room: withDueAt(room, dueAt) };
}

/** How long the line gives the room as it is. Undefined while nobody and nothing is waiting on it. */
export function lineWaitMs(room: Room, presence: Presence): number | undefined {
  if (!room.line || room.line.isOver || room.pause) return undefined;
  const hasGuest = presentGuests(room, presence).length > 0;
  if (matchInPlay(room)) return hasGuest && room.deadlineAt === undefined ? IDLE_MS.gone : undefined;
  if (!hasGuest && !room.proposal) return undefined;
  return room.match ? RESULT_MS : 0;
}

/** The wait that the line gives a match in play, or a result. */
export function lineTurnMs(room: Room): number {
  return matchInPlay(room) ? IDLE_MS.gone : RESULT_MS;
}

/** The line's time has come: an idle match stops, or the next guest sits. */
export function moveLineOn(room: Room, context: Context): Change {
  const match = matchInPlay(room);
  if (lineWaitMs(room, context.presence) === undefined) return changeTo(room);
  return match ? stopIdleMatch(room, match, context) : changeOver(withDueAt(room, undefined), context);
}

/** The owner ends the evening. */
export function finishEvening(room: Room, player: string, context: Context): Change | Refusal {
  if (room.line?.owner !== player) return refuse("host_only");
  const over: Room = { ...room, proposal: undefined, pause: undefined, line: { ...room.line, isOver: true } };
  return stopMatch(over, "draw", "abandoned", context);
}

/** When the others may take the line over, if its owner is away. */
export function takeOverAt({ ownerAwaySince }: Presence): number | undefined {
  return ownerAwaySince === null ? undefined : ownerAwaySince + TAKE_OVER_MS;
}

/** Makes a player the owner in place of one who is away. That one keeps their seat or their place. */
export function takeOver(room: Room, player: string, { presence, now }: Context): Change | Refusal {
  if (!room.line) return refuse("no_line");
  if (now < (takeOverAt(presence) ?? Infinity)) return refuse("too_soon_to_take_over");
  return changeTo({ ...room, line: { ...room.line, owner: player } });
}

/** Someone has kept the line waiting. They lose, unless they never began or both are idle. */
function stopIdleMatch(room: Room, match: Match, context: Context): Change {
  const idlers = gameOf(room, context.games).awaited(match.state);
  const missed = idlers.reduce((counts, seat) => addPoints(counts, seat, 1), match.missed);
  const noted = { ...room, match: { ...match, missed } };
  const [idler] = idlers;
  if (idler === undefined || idlers.length > 1 || !match.moved[idler])
    return stopMatch(noted, "draw", "abandoned", context);
  return stopMatch(noted, otherSeat(idler), "claimed", context);
}

/** Gives seats to as many guests as there are, and sends those who give them up to the back. */
function changeOver(room: Room, context: Context): Change {
  const guests = presentGuests(room, context.presence);
  if (guests.length === 0) return startProposal(room, context);
  let next = room;
  for (const seat of seatsToFill(room, context.presence)) {
    const guest = guests.shift();
    if (!guest) break;
    const person = personIn(room, seat);
    const emptied = { ...(person ? withGuest(next, person) : next), seats: withSeat(next.seats, seat, null) };
    next = withSeated(emptied, seat, guest);
  }
  return resumeOrStartSitting(room, next, context);
}

/** In order: a free seat, the bot's, the loser's, and that of anyone who is away. */
function seatsToFill(room: Room, { isPresent }: Presence): Set<Seat> {
  const isAway = (seat: Seat): boolean => !isPresent(personIn(room, seat)?.player ?? "");
  return new Set([
    ...SEATS.filter((seat) => !room.seats[seat]),
    ...SEATS.filter((seat) => !personIn(room, seat)),
    ...losersOf(room),
    ...SEATS.filter(isAway),
  ]);
}

export function withDueAt(room: Room, dueAt: number | undefined): Room {
  return room.line ? { ...room, line: { ...room.line, dueAt } } : room;
}
