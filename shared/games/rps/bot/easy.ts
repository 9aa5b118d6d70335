import { pick, type Random } from "../../../random.ts";
import { digitOf } from "./past.ts";
import { type Sign, stepsFrom } from "./signs.ts";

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
  /** The last two rounds, a digit each, with the throw that the habit called for as the bot's. */
  seen?: string | undefined;
}

/** Each habit as the throw it calls for next, given the bot's last throw and the player's. */
const HABITS: Record<Routine["habit"], (mine: Sign, theirs: Sign) => Sign> = {
  "always rock": () => 0,
  "always paper": () => 1,
  "always scissors": () => 2,
  "never rock": (mine) => (mine === 1 ? 2 : 1),
  "never paper": (mine) => (mine === 2 ? 0 : 2),
  "never scissors": (mine) => (mine === 0 ? 1 : 0),
  "cycles up": (mine) => (mine + 1) % 3,
  "cycles down": (mine) => (mine + 2) % 3,
  "copies you": (_, theirs) => theirs,
  "beats your last": (_, theirs) => (theirs + 1) % 3,
};

/** The share of throws that leave the habit for no reason, so that a win still feels earned. */
const SLIPS = 0.15;

const SIGNS = [0, 1, 2];

/** A habit for one room, taken up at a random point. */
export function newRoutine(random: Random): Routine {
  const habit = pick(HABIT_NAMES, random);
  return { habit, due: HABITS[habit](pick(SIGNS, random), pick(SIGNS, random)) };
}

/** The routine one round on. It goes on from the throw that was made, so the last round always tells what is due. */
export function advance({ habit, due, seen = "" }: Routine, mine: Sign, theirs: Sign): Routine {
  return { habit, due: HABITS[habit](mine, theirs), seen: seen.slice(-1) + digitOf(due, theirs) };
}

/**
 * The habit's throw, unless that would beat what the player is expected to throw: then the one that loses to it. Few
 * people spot a habit within a match, so a habit alone would be no easier than chance.
 */
export function easyThrow({ due, seen = "" }: Routine, random: Random): Sign {
  const expected = expectedAfter(seen);
  const slips = random() < SLIPS;
  if (expected === undefined) return slips ? pick(SIGNS, random) : due;
  return slips || stepsFrom(expected, due) === 1 ? (expected + 2) % 3 : due;
}

/** Someone who has just changed their throw most often goes on to the third, unless they have spotted the habit. */
function expectedAfter(seen: string): Sign | undefined {
  const rounds = Array.from(seen, Number).map((digit) => ({ due: Math.floor(digit / 3), theirs: digit % 3 }));
  const [before, last] = rounds.map(({ theirs }) => theirs);
  if (before === undefined || last === undefined || before === last) return undefined;
  const hasSpotted = rounds.every(({ due, theirs }) => stepsFrom(due, theirs) === 1);
  return hasSpotted ? undefined : (last + stepsFrom(before, last)) % 3;
}
