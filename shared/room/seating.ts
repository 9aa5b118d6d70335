import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import type { BotLevel } from "../protocol/views.ts";
import { MOST_GUESTS, otherSeat, type Seat, withSeat } from "../seat.ts";
import { withMoveAhead } from "./ahead.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { gameOf } from "./game.ts";
import { presentGuests, withGuest, withoutGuest, withRowOf } from "./guests.ts";
import { startMatch } from "./match.ts";
import { forbidden, onProposedTerms, rematch } from "./next-match.ts";
import type { Occupant, Person } from "./occupant.ts";
import {
  findMember,
  freeSeat,
  isGroup,
  matchInPlay,
  personIn,
  type Room,
  seatHeldBy,
  seatOf,
} from "./room.ts";

/** What someone gives at the door. */
interface Arrival {
  name?: string | undefined;
  key?: string | undefined;
}

/** The person under the name that they ask for, unless it is checked and is not one to show to everyone. */
export function named(
  person: Person,
  name: string | undefined,
  isChecked: boolean,
  context: Context,
): Person {
  if (!name) return person;
  const isRenamed = isChecked && !context.isPolite(name);
  // A spread that adds fields would give each person a shape of their own in V8.
  const { kind, player, number } = person;
  return { kind, player, number, name: isRenamed ? undefined : name, isRenamed: isRenamed || undefined };
}

/** Checks the names that a room had before it became a group. */
export function withNamesChecked(room: Room, context: Context): Room {
  const checked = <T extends Occupant | null>(occupant: T): T | Person =>
    occupant?.kind === "person" ? named(occupant, occupant.name, true, context) : occupant;
  const { seats, leaver } = room;
  return {
    ...room,
    seats: [checked(seats[0]), checked(seats[1])],
    leaver: leaver && { ...leaver, occupant: checked(leaver.occupant) },
  };
}

/** Gives a player the free seat, or returns them to their own. */
export function join(room: Room, player: string, arrival: Arrival, context: Context): Change | Refusal {
  const seat = seatOf(room, player) ?? seatToGive(room, context, player);
  if (seat instanceof Refusal) return seat;
  const admitted = admit(room, player, arrival, context);
  if (admitted instanceof Refusal) return admitted;
  const [next, person] = admitted;
  if (room.seats[seat]) return changeTo({ ...next, seats: withSeat(next.seats, seat, person) });
  const refusal = forbidden("share", room, context);
  if (refusal) return refusal;
  return resumeOrStartSitting(room, withSeated(next, seat, person), context);
}

/** Puts a player in line. One who has a seat or a place keeps it. */
export function queue(room: Room, player: string, arrival: Arrival, context: Context): Change | Refusal {
  const { line } = room;
  if (!line) return refuse("no_line");
  if (seatOf(room, player) !== null) return join(room, player, arrival, context);
  if (line.isOver) return refuse("evening_over");
  if (line.guests.length >= MOST_GUESTS && !findMember(room, player)) {
    return refuse("line_full");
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
  const seat = seatToGive(room, context);
  if (seat instanceof Refusal) return seat;
  if (occupant.kind === "crowd") {
    if (!gameOf(room, context.games).voting) return refuse("crowd_cannot_play");
    const refusal = forbidden("share", room, context);
    if (refusal) return refusal;
    if (room.line) return refuse("crowd_or_line");
  }
  const next = occupant.kind === "crowd" ? withNamesChecked(room, context) : room;
  return startSitting(withSeated(next, seat, occupant), context);
}

/** Gives the free seat to the bot or, after a match against it, plays again at this level. */
export function addBot(room: Room, seat: Seat, level: BotLevel, context: Context): Change | Refusal {
  const bot = { kind: "bot", level, memories: {} } as const;
  if (seatHeldBy(room, "bot") === null || matchInPlay(room) || room.line) return fillSeat(room, bot, context);
  const seats = withSeat(room.seats, otherSeat(seat), bot);
  return forbidden("change", room, context) ?? rematch({ ...room, seats }, seat, context);
}

/** The room with someone in a free seat, and no match between its two seats yet. */
export function withSeated(room: Room, seat: Seat, occupant: Occupant): Room {
  return {
    ...(occupant.kind === "person" ? withoutGuest(room, occupant) : room),
    seats: withSeat(room.seats, seat, occupant),
    host: personIn(room, otherSeat(seat)) ? otherSeat(seat) : seat,
    match: undefined,
    leaver: undefined,
    departed: undefined,
    unseated: occupant.kind === "person" && occupant.player === room.unseated ? undefined : room.unseated,
  };
}

/** Once both seats are held, the two start from nothing, and whoever was there already goes first. */
export function startSitting(room: Room, context: Context): Change {
  const next = onProposedTerms(room);
  if (freeSeat(next) !== null) return changeTo(next);
  const fresh: Room = {
    ...next,
    sitting: room.sitting + 1,
    tally: [0, 0],
    streak: [0, 0],
    logged: { rounds: 0, chat: 0, matches: 0 },
    format1Game: undefined,
  };
  return withMoveAhead(startMatch(fresh, 1, room.host, context), context);
}

/** If a leaver is back across from the same person, the two play their next match, with their score and history. */
export function resumeOrStartSitting(before: Room, seated: Room, context: Context): Change {
  const { match, logged, host } = before;
  const [stayer, across] = [personIn(seated, host), personIn(seated, otherSeat(host))];
  const isReturn = stayer && stayer === personIn(before, host) && across && leaverAs(before, across.player);
  if (!isReturn) return startSitting(seated, context);
  const number = (match?.number ?? logged.matches) + 1;
  const first = match ? otherSeat(match.first) : host;
  return withMoveAhead(startMatch(onProposedTerms(seated), number, first, context), context);
}

/** The player as they last sat, if the free seat was theirs and nobody has had it since. */
function leaverAs({ leaver }: Room, player: string): Person | undefined {
  const occupant = leaver?.occupant;
  return occupant?.kind === "person" && occupant.player === player ? occupant : undefined;
}

/** The free seat, unless it is owed to someone else. */
function seatToGive(room: Room, { presence }: Context, player?: string): Seat | Refusal {
  const seat = freeSeat(room);
  if (seat === null) return refuse("seats_taken");
  if (room.line?.isOver) return refuse("evening_over");
  if (room.line && room.pause && player) return refuse("seat_kept_for_line");
  const [next] = presentGuests(room, presence);
  return next && next.player !== player ? refuse("seat_kept_for_line") : seat;
}

/** Lets a player in, unless they are in already. With a line, people are numbered in the order that they came. */
function admit(
  room: Room,
  player: string,
  { name, key }: Arrival,
  context: Context,
): [Room, Person] | Refusal {
  const member = findMember(room, player);
  const enter = (next: Room, person: Person): [Room, Person] => {
    const admitted = named(
      person,
      name || (member ? undefined : leaverAs(room, player)?.name),
      room.isPublic || isGroup(room),
      context,
    );
    return [withRowOf(next, admitted), admitted];
  };
  if (member) return enter(room, member);
  if (room.isClosed) return refuse("room_closed");
  if (room.barred?.includes(player)) return refuse("removed");
  if (room.key !== undefined && key !== room.key) return refuse("locked");
  const line = room.line && { ...room.line, arrivals: room.line.arrivals + 1 };
  const person: Person = { kind: "person", player, number: line?.arrivals ?? (freeSeat(room) ?? 0) + 1 };
  return enter({ ...room, line }, person);
}
