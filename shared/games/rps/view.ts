import { type Pair, SEATS, type Seat } from "../../seat.ts";
import type { RpsMove, RpsOptions, RpsRound, RpsState } from "./state.ts";
import type { Throw } from "./throws.ts";

declare module "../../protocol/views.ts" {
  interface ShippedGames {
    rps: { view: RpsView; move: RpsMove; round: RpsRound };
  }
  interface ShippedOptions extends RpsOptions {}
}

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

/** The seats that the next round could give the match to. A match of one round has no build-up. */
export function atMatchPoint({ score, target }: RpsView): Seat[] {
  return target > 1 ? SEATS.filter((seat) => score[seat] === target - 1) : [];
}
