import type { Pair, Winner } from "../../seat.ts";

export const THROWS = ["rock", "paper", "scissors"] as const;

export type Throw = (typeof THROWS)[number];

/** The throw that each one beats. */
export const BEATS: Record<Throw, Throw> = { rock: "scissors", paper: "rock", scissors: "paper" };

/** The seat whose throw wins, or a draw. */
export function whoWonRound([first, second]: Pair<Throw>): Winner {
  if (first === second) return "draw";
  return BEATS[first] === second ? 0 : 1;
}
