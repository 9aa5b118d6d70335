import { z } from "zod";
import { refuse } from "../../shared/protocol/refusals.ts";
import { pick } from "../../shared/random.ts";

const side = z.enum(["heads", "tails"]);

/** A game that the server has never heard of: one player hides a coin, and the other calls it. */
export const coin = {
  title: "Call the coin",
  summary: () => "One call",
  schemas: {
    options: z.object({}),
    move: z.object({ side }),
    state: z.object({ hider: z.number(), hidden: side.nullable(), last: z.unknown() }),
  },
  start: (_options, first) => ({ hider: first, hidden: null, last: null }),
  awaited: ({ hider, hidden }) => [hidden ? 1 - hider : hider],
  play(state, seat, move, { turn }) {
    if (!coin.awaited(state).includes(seat)) return refuse("not_playing");
    if (!state.hidden) return { state: { ...state, hidden: move.side }, endsTurn: true };
    const last = { turn, hidden: state.hidden };
    return {
      state: { ...state, last },
      round: last,
      winner: move.side === state.hidden ? seat : state.hider,
    };
  },
  timeOut: (state) => ({ state, winner: 1 - coin.awaited(state)[0] }),
  stop: (state) => ({ state }),
  view: ({ hider, hidden, last }, viewer) => ({
    score: [0, 0],
    last,
    hider,
    isHidden: hidden !== null,
    mine: viewer === hider ? hidden : null,
  }),
  bot: {
    instant: false,
    memorySchema: z.null(),
    sit: () => null,
    remember: () => null,
    choose: ({ random }) => ({ side: pick(side.options, random) }),
  },
};
