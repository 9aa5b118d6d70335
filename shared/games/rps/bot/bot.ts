import { pick, type Random } from "../../../random.ts";
import type { Bot } from "../../../room/game.ts";
import { otherSeat } from "../../../seat.ts";
import type { Rps } from "../game.ts";
import { THROWS, type Throw } from "../throws.ts";
import { advance, easyThrow, newRoutine } from "./easy.ts";
import { betOf, learn, NEW_STUDY } from "./hard.ts";
import { memorySchema } from "./memory.ts";
import { draw, signOf, throwOf } from "./signs.ts";
import { WEIGHTS } from "./weights.ts";

/** A throw that nobody can predict. */
export function cpuChoice(random: Random): Throw {
  return pick(THROWS, random);
}

export const bot: Bot<Rps> = {
  instant: true,
  memorySchema,

  sit(level, random) {
    if (level === "easy") return { routine: newRoutine(random) };
    return level === "hard" ? { study: NEW_STUDY } : {};
  },

  remember(memory, { throws, missed }, seat, match) {
    if (missed !== undefined) return memory;
    const mine = signOf(throws[seat]);
    const theirs = signOf(throws[otherSeat(seat)]);
    if (memory.routine) return { routine: advance(memory.routine, mine, theirs) };
    return memory.study ? { study: learn(memory.study, WEIGHTS, { mine, theirs, match }) } : memory;
  },

  choose({ memory: { routine, study }, view, random }) {
    if (routine) return { throw: throwOf(easyThrow(routine, random)) };
    if (!study) return { throw: cpuChoice(random) };
    return { throw: throwOf(draw(betOf(study, WEIGHTS, !view.last), random)) };
  },
};
