import { z } from "zod";
import { refuse } from "../../shared/protocol/refusals.ts";
import { pick } from "../../shared/random.ts";

const FINISH = 10;

/** A game with no secrets, played in one turn: each in turn counts on by one or two, and whoever reaches ten wins. */
export const race = {
  title: "Race to ten",
  summary: () => "One race",
  schemas: {
    options: z.object({}),
    move: z.object({ steps: z.literal([1, 2]) }),
    state: z.object({ count: z.int(), next: z.int(), last: z.unknown() }),
  },
  start: (_options, first) => ({ count: 0, next: first, last: null }),
  awaited: ({ next }) => [next],
  play(state, seat, { steps }, { turn }) {
    if (seat !== state.next) return refuse("not_playing");
    const moved = { count: state.count + steps, next: 1 - seat, last: null };
    if (moved.count < FINISH) return { state: moved };
    const last = { turn, winner: seat };
    return { state: { ...moved, last }, round: last, winner: seat };
  },
  timeOut: (state) => ({ state, winner: 1 - state.next }),
  stop: (state) => ({ state }),
  view: ({ count, last }) => ({ count, last, score: [0, 1].map((seat) => Number(last?.winner === seat)) }),
  bot: {
    instant: false,
    memorySchema: z.null(),
    sit: () => null,
    remember: () => null,
    choose: ({ random }) => ({ steps: pick([1, 2], random) }),
  },
};
