import type { BotLevel } from "../games/levels.ts";
import { Refusal } from "../refusal.ts";
import { otherSeat, type Seat, withSeat } from "../seat.ts";
import { startMatch, stopMatch } from "./match.ts";
import {
  type Change,
  type Context,
  changeTo,
  freeSeat,
  matchInPlay,
  type Room,
  revise,
  seatOf,
} from "./room.ts";

const FULL = new Refusal("room_full", "Both seats are taken. You can watch instead.");
const LOCKED = new Refusal(
  "not_allowed",
  "This room is locked. Ask the host for the invite link, or watch instead.",
);

/** The name that a seat goes by: the one asked for, unless there is none or strangers should not see it. */
export function nameFor(seat: Seat, name: string | undefined, isPublic: boolean, context: Context): string {
  return name && (!isPublic || context.isPolite(name)) ? name : `Player ${seat + 1}`;
}

/** Gives a player the free seat, or returns them to their own. */
export function join(
  room: Room,
  player: string,
  { name, key }: { name?: string | undefined; key?: string | undefined },
  context: Context,
): Change | Refusal {
  const own = seatOf(room, player);
  const seat = own ?? freeSeat(room);
  if (seat === null) return FULL;
  if (own === null && room.key !== undefined && key !== room.key) return LOCKED;
  const occupant = { player, name: nameFor(seat, name || room.seats[seat]?.name, room.isPublic, context) };
  const seated = revise(room, { seats: withSeat(room.seats, seat, occupant) });
  return own === null ? startSitting(seated, otherSeat(seat), context) : changeTo(seated);
}

/** Gives the bot the free seat. */
export function addBot(room: Room, level: BotLevel, context: Context): Change | Refusal {
  const seat = freeSeat(room);
  if (seat === null) return FULL;
  const bot = { seat, level, memory: context.game.bot.sit(level, context.random) };
  const seats = withSeat(room.seats, seat, { player: null, name: "CPU" });
  return startSitting(revise(room, { seats, bot }), otherSeat(seat), context);
}

/** Frees a seat. Mid-match, the other player wins. */
export function leave(room: Room, seat: Seat, context: Context): Change {
  const match = matchInPlay(room);
  const change = match ? stopMatch(room, match, otherSeat(seat), "left", context) : changeTo(room);
  const { seats, match: finished } = change.room;
  const withoutOffer = finished?.result && {
    ...finished,
    result: { ...finished.result, rematch: undefined },
  };
  const left = revise(change.room, {
    seats: withSeat(seats, seat, null),
    host: otherSeat(seat),
    match: withoutOffer,
  });
  return { ...change, room: left };
}

/** Two new opponents start from nothing, and whoever was there already goes first. */
function startSitting(room: Room, first: Seat, context: Context): Change {
  const fresh = revise(room, {
    sitting: room.sitting + 1,
    tally: [0, 0],
    streak: [0, 0],
    logged: { rounds: 0, chat: 0 },
  });
  return startMatch(fresh, 1, first, context);
}
