import { SEATS, type Winner } from "../seat.ts";
import type { Presence } from "./context.ts";
import type { Person } from "./occupant.ts";
import type { Room } from "./room.ts";
import { personIn } from "./room.ts";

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
