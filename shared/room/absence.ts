import { gameOf } from "../games/game.ts";
import { otherSeat, type Seat } from "../seat.ts";
import type { Context, Presence } from "./context.ts";
import { matchInPlay, type Room } from "./room.ts";

const CLAIM_WAIT_MS = { publicOrTimed: 60_000, otherwise: 5 * 60_000 };
const REMOVE_WAIT_MS = 30_000;

/** How long someone may owe a move before they are warned, and before they count as having gone. */
export const IDLE_MS = { warned: 30_000, gone: 60_000 };

type Moment = Pick<Context, "games" | "presence" | "now">;

/** When the awaited players of an untimed public room are warned, if they have not moved by then. */
export function warningAt({ owedSince }: Room, { servingSince }: Presence): number | undefined {
  return owedSince && Math.max(owedSince, servingSince) + IDLE_MS.warned;
}

/** When a seat that has been warned for idling will count as gone. */
export function idleAt(room: Room, seat: Seat, { games, presence, now }: Moment): number | undefined {
  const warnedAt = warningAt(room, presence);
  if (
    warnedAt === undefined ||
    now < warnedAt ||
    !gameOf(room, games).awaited(room.match?.state).includes(seat)
  )
    return undefined;
  return warnedAt + IDLE_MS.gone - IDLE_MS.warned;
}

/** When a seat may claim the win: only from an opponent who has moved in this match and then gone. */
export function claimAt(room: Room, seat: Seat, moment: Moment): number | undefined {
  if (!matchInPlay(room)?.moved[otherSeat(seat)]) return undefined;
  const waitMs = room.isPublic || room.turnSeconds ? CLAIM_WAIT_MS.publicOrTimed : CLAIM_WAIT_MS.otherwise;
  return goneAt(room, otherSeat(seat), waitMs, moment);
}

/** When a seat with no other right to may remove its opponent. One who has moved gets as long as for a claim. */
export function removeAt(room: Room, seat: Seat, moment: Moment): number | undefined {
  if (matchInPlay(room)?.moved[otherSeat(seat)]) return claimAt(room, seat, moment);
  return goneAt(room, otherSeat(seat), REMOVE_WAIT_MS, moment);
}

/** When a seat that is away or idle will have been so for long enough. */
function goneAt(room: Room, seat: Seat, waitMs: number, moment: Moment): number | undefined {
  const awaySince = moment.presence.awaySince[seat] ?? Infinity;
  const at = Math.min(awaySince + waitMs, idleAt(room, seat, moment) ?? Infinity);
  return at === Infinity ? undefined : at;
}
