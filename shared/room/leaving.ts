import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { otherSeat, type Seat, withSeat } from "../seat.ts";
import { removeAt } from "./absence.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { withGuest, withOwner, withoutGuest } from "./guests.ts";
import { stopMatch } from "./match.ts";
import { forbidden, withRematchOffer } from "./next-match.ts";
import type { Occupant, Person } from "./occupant.ts";
import {
  findMember,
  isInCharge,
  isInhabited,
  isKept,
  membersOf,
  personIn,
  type Room,
  seatHeldBy,
  seatOf,
} from "./room.ts";

/** Beyond this many, the earliest may come back. */
const MOST_BARRED = 100;

/** Starts the id that stands in for a deleted player's. */
const GONE = "gone:";

/** Takes a person out of their seat or the line. Mid-match, the other player wins, but a crowd's game just stops. */
export function leave(room: Room, person: Person, context: Context): Change {
  const seat = seatOf(room, person.player);
  const stop = (own: Seat): Change =>
    seatHeldBy(room, "crowd") === null
      ? stopMatch(room, otherSeat(own), "left", context)
      : stopMatch(room, "draw", "abandoned", context);
  const change = seat === null ? changeTo(withoutGuest(room, person)) : vacate(stop(seat), seat, false);
  const { room: left } = change;
  return { ...change, room: isInhabited(left) ? withOwner(left, context.presence) : closed(left, context) };
}

/** Those who have left, and whose name, score or chat the room still has. */
export function leaversOf(room: Room): string[] {
  const { leaver, departed = [], line } = room;
  const shown = [leaver?.occupant, ...departed, ...(line?.standings.map(({ person }) => person) ?? [])];
  const players = shown.flatMap((each) => (each?.kind === "person" ? each.player : []));
  const hasLeft = (player: string): boolean => !player.startsWith(GONE) && !findMember(room, player);
  return isKept(room) ? [...new Set(players)].filter(hasLeft) : [];
}

/** The room with nothing left of someone who has gone from it: no name, no chat, and no score to return to. */
export function withoutTraceOf(room: Room, player: string): Room {
  const { leaver, departed, line } = room;
  const erased = <Held extends Occupant | null>(held: Held): Held | Person =>
    held?.kind === "person" && held.player === player
      ? { kind: "person", player: GONE + held.number, number: held.number }
      : held;
  const wasInChat = leaver?.occupant.kind === "person" && leaver.occupant.player === player;
  return {
    ...room,
    logged: wasInChat ? { ...room.logged, chat: 0 } : room.logged,
    leaver: leaver && { ...leaver, occupant: erased(leaver.occupant) },
    departed: departed && [erased(departed[0]), erased(departed[1])],
    line: line && {
      ...line,
      standings: line.standings.map((row) => ({ ...row, person: erased(row.person) })),
    },
  };
}

/** Frees the seat across the table. A match in play stops, with no win counted. */
export function removeOpponent(room: Room, seat: Seat, player: string, context: Context): Change | Refusal {
  const other = otherSeat(seat);
  if (!room.seats[other]) return refuse("nobody_to_remove");
  const refusal = forbidden("change", room, context);
  if (refusal) return refusal;
  const person = personIn(room, other);
  const hasRight = !person || (isInCharge(room, player) && (!room.isPublic || room.line));
  if (!hasRight && context.now < (removeAt(room, seat, context) ?? Infinity))
    return refuse("too_soon_to_remove");
  const change = unseat(room, other, context);
  if (!person) return change;
  const freed = { ...change.room, unseated: room.line ? undefined : person.player };
  // A guest can take the absent owner's seat away, but not their room.
  const isOwner = room.line?.owner === person.player;
  return { ...change, room: isOwner ? withGuest(freed, person) : bar(freed, person, context) };
}

/** The owner takes anyone else out of the line or a seat. */
export function removeGuest(room: Room, player: string, id: string, context: Context): Change | Refusal {
  if (room.line?.owner !== player) return refuse("host_only");
  const person = membersOf(room).find((each) => String(each.number) === id && each.player !== player);
  if (!person) return refuse("nobody_to_remove");
  const seat = seatOf(room, person.player);
  const change = seat === null ? changeTo(withoutGuest(room, person)) : unseat(room, seat, context);
  return { ...change, room: bar(change.room, person, context) };
}

function unseat(room: Room, seat: Seat, context: Context): Change {
  return vacate(stopMatch(room, "draw", "abandoned", context), seat, true);
}

/** Empties a seat, and withdraws whatever was on offer between the two. The chat goes with the last of them. */
function vacate(change: Change, seat: Seat, wasRemoved: boolean): Change {
  const { seats, line, proposal, leaver, logged } = change.room;
  const [occupant, other] = [seats[seat], otherSeat(seat)];
  const earlier = seats[other] ? null : (leaver?.occupant ?? null);
  const isLast = seats[other]?.kind !== "person";
  const room: Room = {
    ...withRematchOffer(change.room, undefined),
    seats: withSeat(seats, seat, null),
    host: other,
    departed: isLast ? seatedLast(seat, occupant, earlier) : undefined,
    logged: isLast ? { ...logged, chat: 0 } : logged,
    ahead: undefined,
    leaver: occupant ? { occupant, wasRemoved } : undefined,
    proposal: line && proposal,
    pause: line && change.room.pause,
  };
  return { ...change, room };
}

/** A bot's memory is of no use once it has gone. */
function seatedLast(seat: Seat, occupant: Occupant | null, across: Occupant | null): Room["departed"] {
  const shown = (held: Occupant | null): Occupant | null =>
    held?.kind === "bot" ? { ...held, memories: {} } : held;
  return withSeat([shown(across), shown(across)], seat, shown(occupant));
}

/** A room that everyone has left is kept for watching if it has a finished match, unless that would spoil a series. */
function closed(room: Room, context: Context): Room {
  if ((!room.match?.result && room.logged.matches === 0) || forbidden("change", room, context)) return room;
  return {
    ...room,
    isClosed: true,
    key: undefined,
    proposal: undefined,
    line: room.line && { ...room.line, isOver: true, dueAt: undefined },
  };
}

/** Someone who was removed while away may only have lost their connection, and can come back. */
function bar(room: Room, { player }: Person, { presence }: Context): Room {
  if (!presence.isPresent(player)) return room;
  return { ...room, barred: [...(room.barred ?? []), player].slice(-MOST_BARRED) };
}
