import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refusals.ts";
import type { Game, GameContext, MoveResult } from "../../room/game.ts";
import { addPoints, type Pair, SEATS, type Seat, withSeat } from "../../seat.ts";
import { sealIfBot } from "../seal.ts";
import { bot } from "./bot/bot.ts";
import type { RpsMemory } from "./bot/memory.ts";
import { type RpsMove, type RpsOptions, type RpsRound, type RpsState, schemas } from "./state.ts";
import { BEATS, type Throw, whoWonRound } from "./throws.ts";
import { type RpsView, view } from "./view.ts";

export interface Rps {
  options: RpsOptions;
  state: RpsState;
  move: RpsMove;
  view: RpsView;
  round: RpsRound;
  memory: RpsMemory;
  supplies: undefined;
}

export const rps: Game<Rps> = {
  title: "Rock-paper-scissors",
  summary: ({ target }) => `First to ${target}`,
  shownOptions: ({ target }) => ({ target }),
  suits: (asked, offered) => !asked || asked.target === offered.target,
  revealMs: 1_000,
  schemas,
  bot,
  start,
  awaited,
  play,
  timeOut,
  stop,
  view,
  voting: {
    isSecret: true,
    choiceOf: (_state, move) => move.throw,
    moveFor: (choice) => schemas.move.parse({ throw: choice }),
  },
};

/** A match with no round played. */
function start({ target }: RpsOptions): RpsState {
  return { target, score: [0, 0], throws: [null, null], last: null };
}

/** The seats that have yet to throw. */
function awaited(state: RpsState): Seat[] {
  return SEATS.filter((seat) => state.throws[seat] === null);
}

/** Takes a throw, and reveals the round once both are in. */
function play(state: RpsState, seat: Seat, move: RpsMove, context: GameContext): MoveResult<Rps> | Refusal {
  if (state.throws[seat]) return refuse("thrown_already");
  const throws = withSeat(state.throws, seat, move.throw);
  const sealed = state.sealed ?? sealIfBot(move.throw, seat, context);
  const next = { target: state.target, score: state.score, throws, sealed, last: state.last };
  const [first, second] = throws;
  return first && second ? reveal(next, [first, second], context) : { state: next };
}

/** A missed throw loses the round. If both missed, the round stays open. */
function timeOut(state: RpsState, context: GameContext): MoveResult<Rps> {
  const [first, second] = state.throws;
  if (first) return reveal(state, [first, BEATS[first]], context, 1);
  if (second) return reveal(state, [BEATS[second], second], context, 0);
  return { state: { ...state, replayed: true } };
}

/** Drops an unfinished round, unseen. */
function stop(state: RpsState): MoveResult<Rps> {
  return { state: { ...state, throws: [null, null], sealed: undefined, replayed: undefined } };
}

/** Scores the round and opens the next. */
function reveal(state: RpsState, throws: Pair<Throw>, { turn }: GameContext, missed?: Seat): MoveResult<Rps> {
  const winner = whoWonRound(throws);
  const score = winner === "draw" ? state.score : addPoints(state.score, winner, 1);
  const round = { turn, throws, winner, salt: state.sealed?.salt, missed };
  return {
    state: { target: state.target, score, throws: [null, null], last: round },
    round,
    winner: SEATS.find((seat) => score[seat] >= state.target),
  };
}
