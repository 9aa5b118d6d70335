export type Seat = 0 | 1;

/** One value for each seat. */
export type Pair<T> = [T, T];

export type Winner = Seat | "draw";

export const SEATS: readonly Seat[] = [0, 1];

/** The seat across the table. */
export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A copy of the pair with one seat's value replaced. */
export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** A copy of the score with points added for one seat. */
export function addPoints(score: Pair<number>, seat: Seat, points: number): Pair<number> {
  return withSeat(score, seat, score[seat] + points);
}

/** How many may wait in a line for a seat. */
export const MOST_GUESTS = 32;
