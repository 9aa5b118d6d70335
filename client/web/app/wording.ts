import { t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat, type Pair, type Seat } from "../../../shared/seat.ts";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Two players of one name are told apart by their seats' numbers. */
export function nameOf(room: RoomView, seat: Seat): string {
  const [name, rival] = [seat, otherSeat(seat)].map((one) => room.seats[one]?.name);
  const number = seat + 1;
  if (name === undefined) return t`Player ${number}`;
  return name.toLowerCase() === rival?.toLowerCase() ? `${name} (${number})` : name;
}

/** The seats from left to right: players see themselves on the left. */
export function sidesOf(room: RoomView): Pair<Seat> {
  const near = room.you ?? 0;
  return [near, otherSeat(near)];
}

/** A pair of numbers from left to right, as in "5–3". */
export function scoreLine(room: RoomView, score: Pair<number>): string {
  return sidesOf(room)
    .map((seat) => score[seat])
    .join("–");
}
