import { pick, type Random } from "../../../random.ts";
import type { Sign } from "./signs.ts";

export const HABIT_NAMES = [
  "always rock",
  "always paper",
  "always scissors",
  "never rock",
  "never paper",
  "never scissors",
  "cycles up",
  "cycles down",
  "copies you",
  "beats your last",
] as const;

export interface Routine {
  habit: (typeof HABIT_NAMES)[number];
  due: Sign;
}

/** Each habit as the throw it calls for next, given the one it last called for and the player's last. */
const HABITS: Record<Routine["habit"], (due: Sign, theirs: Sign) => Sign> = {
  "always rock": () => 0,
  "always paper": () => 1,
  "always scissors": () => 2,
  "never rock": (due) => (due === 1 ? 2 : 1),
  "never paper": (due) => (due === 2 ? 0 : 2),
  "never scissors": (due) => (due === 0 ? 1 : 0),
  "cycles up": (due) => (due + 1) % 3,
  "cycles down": (due) => (due + 2) % 3,
  "copies you": (_, theirs) => theirs,
  "beats your last": (_, theirs) => (theirs + 1) % 3,
};

/** The share of throws that follow the habit. The rest are random, so that a win still feels earned. */
export const HABIT_STRENGTH = 0.85;

/** A habit for one room, taken up at a random point. */
export function newRoutine(random: Random): Routine {
  const signs = [0, 1, 2];
  return advance({ habit: pick(HABIT_NAMES, random), due: pick(signs, random) }, pick(signs, random));
}

/** The routine one round on. A slip does not break its rhythm. */
export function advance({ habit, due }: Routine, theirs: Sign): Routine {
  return { habit, due: HABITS[habit](due, theirs) };
}
