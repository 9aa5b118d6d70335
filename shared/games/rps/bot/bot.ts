import { pick, type Random } from "../../../random.ts";
import type { Bot } from "../../game.ts";
import { THROWS, type Throw } from "../throws.ts";
import type { Rps } from "../types.ts";
import { memorySchema } from "./memory.ts";

/** A throw that nobody can predict. */
export function cpuChoice(random: Random): Throw {
  return pick(THROWS, random);
}

export const bot: Bot<Rps> = {
  instant: true,
  memorySchema,
  sit: () => ({}),
  remember: (memory) => memory,
  choose: ({ random }) => ({ throw: cpuChoice(random) }),
};
