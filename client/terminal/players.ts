import type { RoomView, SeatView } from "../../shared/protocol/views.ts";
import { otherSeat, type Pair, type Seat, type Winner } from "../../shared/seat.ts";
import type { Tone } from "./text.ts";

/** Two players of one name are numbered by their seats. */
export function nameOf({ seats }: RoomView, seat: Seat): string {
  const name = seats[seat]?.name;
  if (name === undefined) return `Player ${seat + 1}`;
  return name.toUpperCase() === seats[otherSeat(seat)]?.name.toUpperCase() ? `${name} ${seat + 1}` : name;
}

/** Both seats, the viewer's own first. */
export function seatsInOrder({ you }: RoomView): Pair<Seat> {
  return [you ?? 0, otherSeat(you ?? 0)];
}

/** Whether the viewer is playing the bot. */
export function playsBot(room: RoomView): boolean {
  return room.you !== null && room.seats[otherSeat(room.you)]?.bot !== undefined;
}

/** Good or bad news for a player, and neither for a spectator. */
export function toneOf({ you }: RoomView, winner: Winner | null): Tone | undefined {
  if (you === null || winner === null || winner === "draw") return undefined;
  return winner === you ? "good" : "bad";
}

export function hasFreeSeat(room: RoomView): boolean {
  return room.seats.includes(null);
}

/** Those seated, and then those in line. */
export function peopleIn({ seats, line = [] }: RoomView): SeatView[] {
  return [...seats.filter((occupant) => occupant !== null), ...line];
}
