import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { otherSeat, type Seat, withSeat } from "../seat.ts";
import { removeAt } from "./absence.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { withGuest, withoutGuest } from "./guests.ts";
import { stopMatch } from "./match.ts";
import { forbidden, withRematchOffer } from "./next-match.ts";
import type { Person } from "./occupant.ts";
import { isInCharge, membersOf, personIn, type Room, seatOf } from "./room.ts";

/** Beyond this many, the earliest may come back. */
const MOST_BARRED = 100;

/** Takes a person out of their seat or the line. Mid-match, the other player wins. */
export function leave(room: Room, person: Person, context: Context): Change {
  const seat = seatOf(room, person.player);
  const change =
    seat === null
      ? changeTo(withoutGuest(room, person))
      : vacate(stopMatch(room, otherSeat(seat), "left", context), seat, false);
  return { ...change, room: withOwner(change.room) };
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
  // A guest can take the absent owner's seat away, but not their room.
  const isOwner = room.line?.owner === person.player;
  return { ...change, room: isOwner ? withGuest(change.room, person) : bar(change.room, person, context) };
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

/** Empties a seat, and withdraws whatever was on offer between the two. */
function vacate(change: Change, seat: Seat, wasRemoved: boolean): Change {
  const { seats, line, proposal } = change.room;
  const occupant = seats[seat];
  const room: Room = {
    ...withRematchOffer(change.room, undefined),
    seats: withSeat(seats, seat, null),
    host: otherSeat(seat),
    leaver: occupant ? { occupant, wasRemoved } : undefined,
    proposal: line && proposal,
  };
  return { ...change, room };
}

/** Someone who was removed while away may only have lost their connection, and can come back. */
function bar(room: Room, { player }: Person, { presence }: Context): Room {
  if (!presence.isPresent(player)) return room;
  return { ...room, barred: [...(room.barred ?? []), player].slice(-MOST_BARRED) };
}

/** If the owner has gone, whoever has been there longest inherits. */
function withOwner(room: Room): Room {
  const { line } = room;
  const members = membersOf(room).sort((one, other) => one.number - other.number);
  const owner = members.find(({ player }) => player === line?.owner) ?? members[0];
  return line && owner ? { ...room, line: { ...line, owner: owner.player } } : room;
}
