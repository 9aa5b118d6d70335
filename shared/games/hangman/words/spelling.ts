/**
 * A 6-gram model of a language's spelling, as a state machine over plain letters. A state is the longest run of
 * latest letters that the dictionary has often enough. Chances are kept as costs: see `costOf`.
 */
export interface Spelling {
  /** The state before a word's first letter. State 0 is the empty run, and has a step for every letter. */
  start: number;
  /** By state, the letters that it has a step for, a bit for each. */
  letterSets: Int32Array;
  /** By state, where its steps begin in `steps`. They are in the order of their letters. */
  firstSteps: Uint32Array;
  /** By state, that of its run without the first letter, which answers for the letters that it has no step for. */
  shorter: Uint32Array;
  /** By state, the cost of falling back on the shorter run. */
  fallbackCosts: Uint8Array;
  /** By state, the cost of ending the word there. */
  endCosts: Uint8Array;
  /** Each is a next state and a cost in one number, made by `packStep`. */
  steps: Uint32Array;
}

const COST_OF_HALVING = 10;

/** Enough for a letter's cost and every fallback before it, each of which is a byte. */
const COST_BITS = 11;

const CHANCES = Float64Array.from({ length: 2 ** COST_BITS }, (_, cost) => 2 ** (-cost / COST_OF_HALVING));

/** A chance as a byte: its negative logarithm, so that costs add where chances multiply. */
export function costOf(chance: number): number {
  return Math.min(255, Math.round(-COST_OF_HALVING * Math.log2(chance)));
}

export function packStep(next: number, cost: number): number {
  return (next << COST_BITS) | cost;
}

/** The step that a letter takes from a state. Read it with `chanceOf` and `stateAfter`. */
export function stepFrom(spelling: Spelling, from: number, letter: number): number {
  const { letterSets, firstSteps, shorter, fallbackCosts, steps } = spelling;
  const bit = 1 << letter;
  let state = from;
  let cost = 0;
  while (((letterSets[state] ?? bit) & bit) === 0) {
    cost += fallbackCosts[state] ?? 0;
    state = shorter[state] ?? 0;
  }
  return cost + (steps[(firstSteps[state] ?? 0) + countBits((letterSets[state] ?? 0) & ~-bit)] ?? 0);
}

export function chanceOf(step: number): number {
  return CHANCES[step & (CHANCES.length - 1)] ?? 0;
}

export function stateAfter(step: number): number {
  return step >>> COST_BITS;
}

/** The chance that a word ends in this state. */
export function chanceOfEnd({ endCosts }: Spelling, state: number): number {
  return chanceOf(endCosts[state] ?? 0);
}

function countBits(bits: number): number {
  const byTwos = bits - ((bits >>> 1) & 0x55555555);
  const byFours = (byTwos & 0x33333333) + ((byTwos >>> 2) & 0x33333333);
  return Math.imul((byFours + (byFours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
