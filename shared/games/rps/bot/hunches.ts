import type { Study } from "./memory.ts";
import { closestRound, fading, lens, type Past, recall } from "./past.ts";
import {
  at,
  bestAnswer,
  chancesOf,
  gainOf,
  likeliest,
  NO_COUNTS,
  rounded,
  type Sign,
  stepsFrom,
  type Trio,
  trio,
} from "./signs.ts";

/** A sign that the next throws may be tied to. How many steps from it they land is learnt, which answers any bluff. */
export interface Hunch {
  sign: Sign;
  /** How much of what it has learnt is kept each round. */
  fade: number;
}

const FADES = [0.85, 0.99];
const PSEUDO_COUNT = 2;

/** What may repeat itself: their throws, the bot's, or both, over a short run or a long one. */
const REPEATS = [lens(["theirs1"]), lens(["mine1"]), lens(["theirs1", "mine1"])];
const REPEAT_RUNS = [2, 20];

/** The lenses through which a rival is likely to be studying the bot. */
const RIVAL_LENSES = [
  lens([]),
  lens(["theirs1"]),
  lens(["theirs1", "theirs2"]),
  lens(["theirs1", "theirs2", "theirs3"]),
  lens(["theirs1", "mine1"]),
  lens(["theirs1", "mine1", "theirs2", "mine2"]),
];

const RIVAL_SHORT = fading(0.95, 60);
const RIVAL_LONG = fading(0.999, 500);

/** What each side did when history last ran this way, and what a rival would expect of the bot. */
export function hunchesOf(past: Past, mirrored: Past, { mySteps }: Study): Hunch[] {
  const signs: Sign[] = [];
  for (const repeat of REPEATS) {
    for (const run of REPEAT_RUNS) {
      const round = closestRound(past, repeat, run);
      signs.push(past.theirs[round] ?? 0, mirrored.theirs[round] ?? 0);
    }
  }
  for (const rival of RIVAL_LENSES) {
    signs.push(
      bestAnswer(recall(mirrored, rival, RIVAL_SHORT)),
      likeliest(recall(mirrored, rival, RIVAL_LONG)),
    );
  }
  const hunches = atEachFade(signs);
  return [...hunches, ...atEachFade(FADES.map((fade) => secondGuess(hunches, mySteps, fade)))];
}

/** The chance of each throw by each hunch. */
export function forecastHunches(hunches: Hunch[], { theirSteps }: Study): Trio[] {
  return hunches.map(({ sign }, index) => {
    const steps = theirSteps[index] ?? NO_COUNTS;
    return chancesOf(
      trio((thrown) => at(steps, stepsFrom(sign, thrown))),
      PSEUDO_COUNT,
    );
  });
}

/** Each hunch's counts of steps, with one more throw taken in. */
export function countSteps(hunches: Hunch[], counts: Trio[], thrown: Sign): Trio[] {
  return hunches.map(({ sign, fade }, index) => {
    const steps = counts[index] ?? NO_COUNTS;
    return trio((step) => rounded(fade * at(steps, step) + Number(step === stepsFrom(sign, thrown))));
  });
}

/** What a rival would throw who had the same hunches, and followed the one that has read the bot best. */
function secondGuess(hunches: Hunch[], mySteps: Trio[], fade: number): Sign {
  let best = { gain: 0, sign: 0 };
  hunches.forEach((hunch, index) => {
    const steps = mySteps[index] ?? NO_COUNTS;
    const step = bestAnswer(steps);
    const gain = gainOf(step, steps);
    if (hunch.fade === fade && gain > best.gain) best = { gain, sign: (hunch.sign + step) % 3 };
  });
  return best.sign;
}

/** Each sign as a hunch that learns fast and as one that learns slowly. */
function atEachFade(signs: Sign[]): Hunch[] {
  const hunches: Hunch[] = [];
  for (const sign of signs) for (const fade of FADES) hunches.push({ sign, fade });
  return hunches;
}
