import { fading, type Lens, lens, type Past, present, recall } from "./past.ts";
import { chancesOf, stepsFrom, type Trio, trio } from "./signs.ts";

/** A hint at a person's next throw: how far it points to each sign, and which fitted weight says how much it counts. */
export interface Clue {
  slot: number;
  leaning: Trio;
}

/** What they threw in contexts like this one, by memories that fade at three speeds. */
type FadingCounts = [short: Trio, middling: Trio, long: Trio];

const SHORT = fading(0.8, 16);
const MIDDLING = fading(0.95, 60);
const LONG = fading(0.999, 200);

/** The lenses through which the bot studies the player in front of it. */
const PERSONAL_LENSES: readonly Lens[] = [
  lens([]),
  lens([], "theirs1"),
  lens([], "mine1"),
  lens([], "mine2"),
  lens(["theirs1"]),
  lens(["mine1"]),
  lens(["theirs1", "mine1"]),
  lens(["theirs1", "theirs2"]),
  lens(["mine1", "mine2"]),
  lens(["theirs1", "theirs2", "theirs3"]),
  lens(["theirs1", "mine1", "theirs2", "mine2"]),
  lens(["result1"], "theirs1"),
  lens(["theirStep1"], "theirs1"),
  lens(["myStep1"], "mine1"),
  lens(["result1", "theirStep1"], "theirs1"),
  lens(["theirStep1", "theirStep2"], "theirs1"),
  lens(["result1", "theirStep1", "result2"], "theirs1"),
  lens(["theirStep1", "theirStep2", "theirStep3"], "theirs1"),
];

/** How strongly a tendency holds, by the number of rounds played. */
type Hold = (rounds: number) => number;

const always: Hold = () => 1;
const early: Hold = (rounds) => Math.exp(-rounds / 4);

/** What people in general do. Each case of each lens has a fitted weight for each of the three throws. */
const TENDENCIES: [Lens, Hold][] = [
  [lens([]), (rounds) => Number(rounds === 0)],
  [lens([]), early],
  [lens([]), always],
  [lens(["theirs1", "mine1"]), always],
  [lens(["result1"], "theirs1"), (rounds) => Number(rounds === 1)],
  [lens(["result1"], "theirs1"), early],
  [lens(["result1"], "theirs1"), always],
  [lens(["theirStep1"], "theirs1"), early],
  [lens(["theirStep1", "theirStep2"], "theirs1"), always],
  [lens(["result1", "theirStep1", "result2"], "theirs1"), early],
  [lens(["result1", "theirStep1", "result2"], "theirs1"), always],
];

/** Throws added to each count, so that a few sightings lean only a little. */
const PSEUDO_COUNT = 2;

/** For about this many rounds, what has been seen of the player has weights of its own. */
const EARLY_ROUNDS = 10;

/** The past as recalled through each of the personal lenses. */
export function recallPerson(past: Past): FadingCounts[] {
  return PERSONAL_LENSES.map((lens) => [
    recall(past, lens, SHORT),
    recall(past, lens, MIDDLING),
    recall(past, lens, LONG),
  ]);
}

/** Every clue to the next throw. Any change here needs the weights fitted again. */
export function cluesOf(past: Past, recalled: FadingCounts[]): Clue[] {
  const rounds = past.theirs.length;
  const clues: Clue[] = [];
  for (const fadingCounts of recalled) {
    for (const leaning of personalLeanings(fadingCounts, rounds)) clues.push({ slot: clues.length, leaning });
  }
  let firstSlot = clues.length;
  for (const [lens, hold] of TENDENCIES) {
    const now = present(past, lens);
    for (let sign = 0; now && sign < 3; sign++) {
      const slot = firstSlot + 3 * now.index + stepsFrom(now.anchor, sign);
      clues.push({ slot, leaning: trio((other) => (other === sign ? hold(rounds) : 0)) });
    }
    firstSlot += 3 * 3 ** lens.places.length;
  }
  return clues;
}

/** The chance of each throw, by multinomial logistic regression on the clues. */
export function forecastPerson(clues: readonly Clue[], weights: readonly number[]): Trio {
  const sums: Trio = [0, 0, 0];
  for (const { slot, leaning } of clues) {
    const weight = weights[slot] ?? 0;
    sums[0] += weight * leaning[0];
    sums[1] += weight * leaning[1];
    sums[2] += weight * leaning[2];
  }
  return chancesOf([Math.exp(sums[0]), Math.exp(sums[1]), Math.exp(sums[2])]);
}

/** One leaning for each memory, one that counts only in the early rounds, and one that grows with a habit's strength. */
function personalLeanings(fadingCounts: FadingCounts, rounds: number): Trio[] {
  const middling = leaningOf(fadingCounts[1]);
  const long = leaningOf(fadingCounts[2]);
  const newness = Math.exp(-rounds / EARLY_ROUNDS);
  const strength = Math.max(Math.abs(middling[0]), Math.abs(middling[1]), Math.abs(middling[2]));
  return [leaningOf(fadingCounts[0]), middling, long, scaled(long, newness), scaled(middling, strength)];
}

/** Counts as log-odds that sum to zero. */
function leaningOf(counts: Trio): Trio {
  const rock = Math.log(counts[0] + PSEUDO_COUNT);
  const paper = Math.log(counts[1] + PSEUDO_COUNT);
  const scissors = Math.log(counts[2] + PSEUDO_COUNT);
  const mean = (rock + paper + scissors) / 3;
  return [rock - mean, paper - mean, scissors - mean];
}

/** A leaning made stronger or weaker. */
function scaled(leaning: Trio, factor: number): Trio {
  return [factor * leaning[0], factor * leaning[1], factor * leaning[2]];
}
