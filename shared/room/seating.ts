import type { BotLevel } from "../games/levels.ts";
import { Refusal } from "../refusal.ts";
import { otherSeat, type Seat, withSeat } from "../seat.ts";
import { startMatch, stopMatch } from "./match.ts";
import type { Person, SeatedBot } from "./occupant.ts";
import {
  type Change,
  type Context,
  changeTo,
  freeSeat,
  matchInPlay,
  personIn,
  type Room,
  seatOf,
} from "./room.ts";

const FULL = new Refusal("room_full", "Both seats are taken. You can watch instead.");
const LOCKED = new Refusal(
  "not_allowed",
  "This room is locked. Ask the host for the invite link, or watch instead.",
);

/** The person under the name that they ask for, unless strangers should not see it. */
export function named(person: Person, name: string | undefined, isPublic: boolean, context: Context): Person {
  if (!name) return person;
  return { ...person, name: !isPublic || context.isPolite(name) ? name : undefined };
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
  const person = personIn(room, seat) ?? { kind: "person", player, number: seat + 1 };
  const occupant = named(person, name, room.isPublic, context);
  const seated = { ...room, seats: withSeat(room.seats, seat, occupant) };
  return own === null ? startSitting(seated, otherSeat(seat), context) : changeTo(seated);
}

/** Gives the bot the free seat. */
export function addBot(room: Room, level: BotLevel, context: Context): Change | Refusal {
  const seat = freeSeat(room);
  return seat === null ? FULL : seatBot(room, seat, level, context);
}

export function seatBot(room: Room, seat: Seat, level: BotLevel, context: Context): Change {
  const bot: SeatedBot = { kind: "bot", level, memories: {} };
  return startSitting({ ...room, seats: withSeat(room.seats, seat, bot) }, otherSeat(seat), context);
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
  const left = {
    ...change.room,
    seats: withSeat(seats, seat, null),
    host: otherSeat(seat),
    match: withoutOffer,
  };
  return { ...change, room: left };
}

/** Two new opponents start from nothing, and whoever was there already goes first. */
function startSitting(room: Room, first: Seat, context: Context): Change {
  const fresh: Room = {
    ...room,
    sitting: room.sitting + 1,
    tally: [0, 0],
    streak: [0, 0],
    logged: { rounds: 0, chat: 0 },
  };
  return startMatch(fresh, 1, first, context);
}
