// How long a room waits for a player, and what the other may do once it has waited.

import { otherSeat, SEATS, type Seat } from "../seat.ts";
import { DAY_MS, MINUTE_MS } from "../time.ts";
import type { Context, Presence } from "./context.ts";
import { gameOf } from "./game.ts";
import { matchInPlay, personIn, type Room } from "./room.ts";

export const IDLE_LIFE_MS = 7 * DAY_MS;
const FRIENDS_LIFE_MS = 180 * DAY_MS;

const CALL_OFF_WAIT_MS = 5 * MINUTE_MS;
const CLAIM_WAIT_MS = { away: MINUTE_MS, owing: 3 * DAY_MS, afterDowntime: 5 * MINUTE_MS };
const REMOVE_WAIT_MS = 30_000;

/** How long someone may owe a move before they are warned, and before they count as having gone. */
export const IDLE_MS = { warned: 30_000, gone: 60_000 };

type Moment = Pick<Context, "games" | "presence" | "now">;

/** Whether two people share a private room, counting one who has left it and may return. */
export function isBetweenFriends(room: Room): boolean {
  const seated = SEATS.filter((seat) => personIn(room, seat)).length;
  return !room.isPublic && (seated === 2 || (seated === 1 && room.leaver?.occupant.kind === "person"));
}

/** How long the room is kept after its latest command. */
export function lifeMs(room: Room): number {
  return isBetweenFriends(room) ? FRIENDS_LIFE_MS : IDLE_LIFE_MS;
}

/** Whether the room can be played over days. Being away counts against nobody there. */
export function isUnhurried({ isPublic, turnSeconds }: Room): boolean {
  return !isPublic && !turnSeconds;
}

/** When the awaited players of an untimed public room are warned, if they have not moved by then. */
export function warningAt(
  { owedSince, isPublic, pause }: Room,
  { servingSince }: Presence,
): number | undefined {
  return isPublic && owedSince && !pause ? Math.max(owedSince, servingSince) + IDLE_MS.warned : undefined;
}

/** When a seat that has been warned for idling will count as gone. */
export function idleAt(room: Room, seat: Seat, moment: Moment): number | undefined {
  const warnedAt = warningAt(room, moment.presence);
  if (warnedAt === undefined || moment.now < warnedAt || !owesMove(room, seat, moment)) return undefined;
  return warnedAt + IDLE_MS.gone - IDLE_MS.warned;
}

/** When a seat may end the match with nobody losing. */
export function callOffAt(room: Room, seat: Seat, moment: Moment): number | undefined {
  if (!isUnhurried(room) || room.pause || !room.owedSince) return undefined;
  return owesMove(room, otherSeat(seat), moment) ? room.owedSince + CALL_OFF_WAIT_MS : undefined;
}

/** When a seat may claim the win: only from an opponent who has moved in this match and then stopped. */
export function claimAt(room: Room, seat: Seat, moment: Moment): number | undefined {
  if (room.pause || !matchInPlay(room)?.moved[otherSeat(seat)]) return undefined;
  if (!isUnhurried(room)) return goneAt(room, otherSeat(seat), CLAIM_WAIT_MS.away, moment);
  if (!room.owedSince || owesMove(room, seat, moment)) return undefined;
  const { owing, afterDowntime } = CLAIM_WAIT_MS;
  return Math.max(room.owedSince + owing, moment.presence.servingSince + afterDowntime);
}

/** When a seat with no other right to may remove its opponent. One who has moved gets as long as for a claim. */
export function removeAt(room: Room, seat: Seat, moment: Moment): number | undefined {
  // The wait for the claim has been served already.
  const result = room.match?.result;
  if (room.isPublic && result?.ending === "claimed" && result.winner === seat) return moment.now;
  if (matchInPlay(room)?.moved[otherSeat(seat)]) return claimAt(room, seat, moment);
  return goneAt(room, otherSeat(seat), REMOVE_WAIT_MS, moment);
}

export function owesMove(room: Room, seat: Seat, { games }: Pick<Context, "games">): boolean {
  const match = matchInPlay(room);
  return match !== undefined && gameOf(room, games).awaited(match.state).includes(seat);
}

/** When a seat that is away or idle will have been so for long enough. */
function goneAt(room: Room, seat: Seat, waitMs: number, moment: Moment): number | undefined {
  if (room.pause) return undefined;
  const awaySince = moment.presence.awaySince[seat] ?? Infinity;
  const at = Math.min(awaySince + waitMs, idleAt(room, seat, moment) ?? Infinity);
  return at === Infinity ? undefined : at;
}
