import { Refusal } from "../refusal.ts";
import { otherSeat, type Seat, withSeat } from "../seat.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { MOST_GUESTS, presentGuests, withGuest, withoutGuest } from "./guests.ts";
import { startMatch } from "./match.ts";
import { EVENING_OVER, NEEDS_BOT, NO_VOTING, onProposedTerms } from "./next-match.ts";
import type { Occupant, Person } from "./occupant.ts";
import { findMember, freeSeat, personIn, type Room, seatOf } from "./room.ts";

const FULL = new Refusal("room_full", "seats_taken", "Both seats are taken. You can watch instead.");
const KEPT_FOR_LINE = new Refusal(
  "room_full",
  "seat_kept_for_line",
  "The free seat goes to the next in line. Join the line instead.",
);
const LOCKED = new Refusal(
  "not_allowed",
  "locked",
  "This room is locked. Ask the host for the invite link, or watch instead.",
);
const BARRED = new Refusal("not_allowed", "removed", "You were removed from this room. You can still watch.");

/** What someone gives at the door. */
interface Arrival {
  name?: string | undefined;
  key?: string | undefined;
}

/** The person under the name that they ask for, unless strangers should not see it. */
export function named(person: Person, name: string | undefined, isPublic: boolean, context: Context): Person {
  if (!name) return person;
  const isRenamed = isPublic && !context.isPolite(name);
  // A spread that adds fields would give each person a shape of their own in V8.
  const { kind, player, number } = person;
  return { kind, player, number, name: isRenamed ? undefined : name, isRenamed: isRenamed || undefined };
}

/** Gives a player the free seat, or returns them to their own. */
export function join(room: Room, player: string, arrival: Arrival, context: Context): Change | Refusal {
  const seat = seatOf(room, player) ?? seatToGive(room, context, player);
  if (seat instanceof Refusal) return seat;
  const admitted = admit(room, player, arrival, context);
  if (admitted instanceof Refusal) return admitted;
  const [next, person] = admitted;
  if (room.seats[seat]) return changeTo({ ...next, seats: withSeat(next.seats, seat, person) });
  if (context.game.needsBot?.(room.options)) return NEEDS_BOT;
  return startSitting(withSeated(next, seat, person), context);
}

/** Puts a player in line. One who has a seat or a place keeps it. */
export function queue(room: Room, player: string, arrival: Arrival, context: Context): Change | Refusal {
  const { line } = room;
  if (!line) return new Refusal("not_allowed", "no_line", "This room has no line.");
  if (seatOf(room, player) !== null) return join(room, player, arrival, context);
  if (line.isOver) return EVENING_OVER;
  if (line.guests.length >= MOST_GUESTS && !findMember(room, player)) {
    return new Refusal("room_full", "line_full", "The line is full. You can watch instead.");
  }
  const admitted = admit(room, player, arrival, context);
  return admitted instanceof Refusal ? admitted : changeTo(withGuest(...admitted));
}

/** Gives the free seat to the bot or the crowd. */
export function fillSeat(
  room: Room,
  occupant: Exclude<Occupant, Person>,
  context: Context,
): Change | Refusal {
  const { game } = context;
  const seat = seatToGive(room, context);
  if (seat instanceof Refusal) return seat;
  if (occupant.kind === "crowd") {
    if (!game.voting) return NO_VOTING;
    if (game.needsBot?.(room.options)) return NEEDS_BOT;
    if (room.line)
      return new Refusal("not_allowed", "crowd_or_line", "The crowd cannot play while guests take turns.");
  }
  return startSitting(withSeated(room, seat, occupant), context);
}

/** The room with someone in a free seat, and no match between its two seats yet. */
export function withSeated(room: Room, seat: Seat, occupant: Occupant): Room {
  return {
    ...(occupant.kind === "person" ? withoutGuest(room, occupant) : room),
    seats: withSeat(room.seats, seat, occupant),
    host: personIn(room, otherSeat(seat)) ? otherSeat(seat) : seat,
    match: undefined,
    leaver: undefined,
  };
}

/** Once both seats are held, the two start from nothing, and whoever was there already goes first. */
export function startSitting(room: Room, context: Context): Change {
  const [next, nextContext] = onProposedTerms(room, context);
  if (freeSeat(next) !== null) return changeTo(next);
  const fresh: Room = {
    ...next,
    sitting: room.sitting + 1,
    tally: [0, 0],
    streak: [0, 0],
    logged: { rounds: 0, chat: 0, matches: 0 },
    format1Game: undefined,
  };
  return startMatch(fresh, 1, room.host, nextContext);
}

/** The free seat, unless it is owed to someone else. */
function seatToGive(room: Room, { presence }: Context, player?: string): Seat | Refusal {
  const seat = freeSeat(room);
  if (seat === null) return FULL;
  if (room.line?.isOver) return EVENING_OVER;
  const [next] = presentGuests(room, presence);
  return next && next.player !== player ? KEPT_FOR_LINE : seat;
}

/** Lets a player in, unless they are in already. With a line, people are numbered in the order that they came. */
function admit(
  room: Room,
  player: string,
  { name, key }: Arrival,
  context: Context,
): [Room, Person] | Refusal {
  const member = findMember(room, player);
  if (member) return [room, named(member, name, room.isPublic, context)];
  if (room.barred?.includes(player)) return BARRED;
  if (room.key !== undefined && key !== room.key) return LOCKED;
  const line = room.line && { ...room.line, arrivals: room.line.arrivals + 1 };
  const person: Person = { kind: "person", player, number: line?.arrivals ?? (freeSeat(room) ?? 0) + 1 };
  return [{ ...room, line }, named(person, name, room.isPublic, context)];
}
