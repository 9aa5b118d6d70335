import type { Pair, Seat } from "../../seat.ts";
import type { RpsRound, RpsState } from "./state.ts";
import type { Throw } from "./throws.ts";

export interface RpsView {
  target: number;
  score: Pair<number>;
  thrown: Pair<boolean>;
  mine: Throw | null;
  seal?: string | undefined;
  /** Both ran out of time in this round, and neither has thrown since. */
  replayed?: true | undefined;
  last: RpsRound | null;
}

/** The match as one viewer may see it: who has thrown, but only their own throw. */
export function view(state: RpsState, viewer: Seat | null): RpsView {
  return {
    target: state.target,
    score: state.score,
    thrown: [state.throws[0] !== null, state.throws[1] !== null],
    mine: viewer === null ? null : state.throws[viewer],
    seal: state.sealed?.seal,
    replayed: state.replayed,
    last: state.last,
  };
}
