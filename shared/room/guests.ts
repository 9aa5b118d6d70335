import { otherSeat, SEATS, type Seat, type Winner } from "../seat.ts";
import type { Presence } from "./context.ts";
import type { Person } from "./occupant.ts";
import type { Room } from "./room.ts";
import { membersOf, personIn } from "./room.ts";

/** Those in line who are there to take a seat, first first. */
export function presentGuests({ line }: Room, { isPresent }: Presence): Person[] {
  return line && !line.isOver ? line.guests.filter(({ player }) => isPresent(player)) : [];
}

/** The room with this person at the back of its line, or in their place if they have one. */
export function withGuest(room: Room, person: Person): Room {
  const { line } = room;
  if (!line) return room;
  const place = line.guests.findIndex(({ player }) => player === person.player);
  const guests = place < 0 ? [...line.guests, person] : line.guests.with(place, person);
  return { ...room, line: { ...line, guests } };
}

export function withoutGuest(room: Room, person: Person): Room {
  const { line } = room;
  if (!line) return room;
  return { ...room, line: { ...line, guests: line.guests.filter(({ player }) => player !== person.player) } };
}

/** Who gives way. After a draw, it is whoever has sat longer. After a match that stopped, whoever was not moving. */
export function losersOf({ match, host, seats }: Room): Seat[] {
  if (!match?.result) return [];
  const { winner, ending } = match.result;
  if (winner !== "draw") return [otherSeat(winner)];
  if (ending === "abandoned") return SEATS.filter((seat) => match.missed[seat] > 0);
  return seats.includes(null) ? [] : [host];
}

/** If the owner has left, the line passes to whoever has been there longest, among those present if any are. */
export function withOwner(room: Room, { isPresent }: Presence): Room {
  const { line } = room;
  const members = membersOf(room).sort((one, other) => one.number - other.number);
  const owner =
    members.find(({ player }) => player === line?.owner) ??
    members.find(({ player }) => isPresent(player)) ??
    members[0];
  return line && owner ? { ...room, line: { ...line, owner: owner.player } } : room;
}

/** A player who comes back, or takes another name, keeps their row in the standings. */
export function withRowOf(room: Room, person: Person): Room {
  const { line } = room;
  if (!line) return room;
  const standings = line.standings.map((row) =>
    row.person.player === person.player ? { ...row, person } : row,
  );
  return { ...room, line: { ...line, standings } };
}

/** Beyond this many, those with the fewest wins are dropped. */
const MOST_STANDINGS = 100;

/** Enters a finished match in the standings, if the room keeps any. They stay sorted, best first. */
export function withStandings(room: Room, winner: Winner): Room {
  if (!room.line) return room;
  const rows = new Map(room.line.standings.map((row) => [row.person.player, row]));
  for (const seat of SEATS) {
    const person = personIn(room, seat);
    if (person)
      rows.set(person.player, {
        person,
        wins: (rows.get(person.player)?.wins ?? 0) + Number(seat === winner),
      });
  }
  const standings = [...rows.values()].sort((one, other) => other.wins - one.wins).slice(0, MOST_STANDINGS);
  return { ...room, line: { ...room.line, standings } };
}
