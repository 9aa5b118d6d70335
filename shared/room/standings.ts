import { SEATS, type Winner } from "../seat.ts";
import { personIn, type Room } from "./room.ts";

/** Beyond this many, those with the fewest wins are dropped. */
const MOST_STANDINGS = 100;

/** Enters a finished match in the standings, if the room keeps any. They stay sorted, best first. */
export function withResult(room: Room, winner: Winner): Room {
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
