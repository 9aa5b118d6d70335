import type { Random } from "../../../random.ts";
import { THROWS, type Throw } from "../throws.ts";

/** A throw as a number: 0 is rock, 1 paper and 2 scissors, so each is beaten by the next, round in a ring. */
export type Sign = number;

/** One figure for each sign. */
export type Trio = [number, number, number];

export const NO_COUNTS: Trio = [0, 0, 0];

/** The sign of a throw. */
export function signOf(thrown: Throw): Sign {
  return THROWS.indexOf(thrown);
}

/** The throw of a sign. */
export function throwOf(sign: Sign): Throw {
  return THROWS[sign] ?? "rock";
}

/** How many steps round the ring lead from one sign to another. */
export function stepsFrom(from: Sign, to: Sign): number {
  return (to - from + 3) % 3;
}

/** A figure for each sign in turn. */
export function trio(figureOf: (sign: Sign) => number): Trio {
  return [figureOf(0), figureOf(1), figureOf(2)];
}

/** One sign's figure. */
export function at(figures: Trio, sign: Sign): number {
  return figures[sign] ?? 0;
}

/** Counts as chances, after adding `pseudoCount` to each. */
export function chancesOf(counts: Trio, pseudoCount = 0): Trio {
  const total = counts[0] + counts[1] + counts[2] + 3 * pseudoCount;
  return [
    (counts[0] + pseudoCount) / total,
    (counts[1] + pseudoCount) / total,
    (counts[2] + pseudoCount) / total,
  ];
}

/** A sign drawn by its chance. */
export function draw([rock, paper]: Trio, random: Random): Sign {
  const luck = random();
  return Number(luck >= rock) + Number(luck >= rock + paper);
}

/** The sign with the highest figure. */
export function likeliest(figures: Trio): Sign {
  return figures.indexOf(Math.max(figures[0], figures[1], figures[2]));
}

/** A sign's wins less its losses against throws in these proportions. */
export function gainOf(sign: Sign, throws: Trio): number {
  return at(throws, (sign + 2) % 3) - at(throws, (sign + 1) % 3);
}

/** The sign that gains the most against throws in these proportions. */
export function bestAnswer(throws: Trio): Sign {
  return likeliest([gainOf(0, throws), gainOf(1, throws), gainOf(2, throws)]);
}

/** A figure short enough to store with every move. */
export function rounded(figure: number): number {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.round(figure * 100) / 100 + 0;
}
