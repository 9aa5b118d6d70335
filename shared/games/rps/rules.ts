import { Refusal } from "../../refusal.ts";
import { addPoints, type Pair, SEATS, type Seat, withSeat } from "../../seat.ts";
import type { Situation, Step } from "../game.ts";
import { sealIfBot } from "../seal.ts";
import type { RpsMove, RpsOptions, RpsState } from "./state.ts";
import { BEATS, type Throw, whoWonRound } from "./throws.ts";
import type { Rps } from "./types.ts";

/** A match with no round played. */
export function start({ target }: RpsOptions): RpsState {
  return { target, score: [0, 0], throws: [null, null], last: null };
}

/** The seats that have yet to throw. */
export function awaited(state: RpsState): Seat[] {
  return SEATS.filter((seat) => state.throws[seat] === null);
}

/** Takes a throw, and reveals the round once both are in. */
export function play(state: RpsState, seat: Seat, move: RpsMove, situation: Situation): Step<Rps> | Refusal {
  if (state.throws[seat])
    return new Refusal("not_allowed", "thrown_already", "You have already thrown in this round.");
  const throws = withSeat(state.throws, seat, move.throw);
  const sealed = state.sealed ?? sealIfBot(move.throw, seat, situation);
  const next = { target: state.target, score: state.score, throws, sealed, last: state.last };
  const [first, second] = throws;
  return first && second ? reveal(next, [first, second], situation) : { state: next };
}

/** A missed throw loses the round. If both missed, the round stays open. */
export function timeOut(state: RpsState, situation: Situation): Step<Rps> {
  const [first, second] = state.throws;
  if (first) return reveal(state, [first, BEATS[first]], situation, 1);
  if (second) return reveal(state, [BEATS[second], second], situation, 0);
  return { state: { ...state, replayed: true } };
}

/** Drops an unfinished round, unseen. */
export function stop(state: RpsState): Step<Rps> {
  return { state: { ...state, throws: [null, null], sealed: undefined, replayed: undefined } };
}

/** Scores the round and opens the next. */
function reveal(state: RpsState, throws: Pair<Throw>, { turn }: Situation, missed?: Seat): Step<Rps> {
  const winner = whoWonRound(throws);
  const score = winner === "draw" ? state.score : addPoints(state.score, winner, 1);
  const round = { turn, throws, winner, salt: state.sealed?.salt, missed };
  return {
    state: { target: state.target, score, throws: [null, null], last: round },
    round,
    winner: SEATS.find((seat) => score[seat] >= state.target),
  };
}
