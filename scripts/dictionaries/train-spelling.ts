import { LENGTHENS, type SpellingColumns } from "../../server/hangman/dictionaries/format.ts";
import { costOf } from "../../shared/games/hangman/words/spelling.ts";

const LONGEST_RUN = 5;
const MIN_SIGHTINGS = 3;

/** A count of n hands `share * n ** power` of itself down to the shorter run, as a Pitman-Yor process would. */
const DISCOUNT = { share: 0.9, power: 0.3 };

/** A step is left out unless it makes its letter this much likelier than falling back does. */
const MIN_GAIN = 1.03;

/** The runs of letters worth a state, shortest first. Run 0 is the empty one. */
interface Runs {
  symbols: number;
  /** At `run * symbols + symbol`, the run that follows. */
  next: Int32Array;
  /** For each run, that without its first letter. */
  shorter: number[];
}

/** The spelling model of a text, which is words in plain letters with the symbol `edge` before and after each. */
export function trainSpelling(text: Uint8Array, edge: number): SpellingColumns {
  const runs = runsOf(text, edge);
  const { symbols, next, shorter } = runs;
  const table = countSteps(text, edge, runs);
  const fallbacks = smooth(table, runs);
  const stepCounts = new Uint8Array(shorter.length);
  const letters: number[] = [];
  const costs: number[] = [];
  shorter.forEach((below, state) => {
    const firstStep = costs.length;
    for (let letter = 0; letter < edge; letter++) {
      const [cell, cellBelow] = [state * symbols + letter, below * symbols + letter];
      const lengthens = next[cell] !== (state === 0 ? 0 : next[cellBelow]);
      const byFallback = (fallbacks[state] ?? 0) * (table[cellBelow] ?? 0);
      if (state > 0 && !lengthens && (table[cell] ?? 0) < MIN_GAIN * byFallback) continue;
      letters.push(lengthens ? letter + LENGTHENS : letter);
      costs.push(costOf(table[cell] ?? 0));
    }
    stepCounts[state] = costs.length - firstStep;
  });
  return {
    stepCounts,
    fallbackCosts: Uint8Array.from(fallbacks, costOf),
    endCosts: Uint8Array.from(shorter, (_, state) => costOf(table[state * symbols + edge] ?? 0)),
    letters: Uint8Array.from(letters),
    costs: Uint8Array.from(costs),
  };
}

/** At `run * symbols + symbol`, how often the symbol comes where that run is the state. */
function countSteps(text: Uint8Array, edge: number, { symbols, next }: Runs): Float32Array {
  const counts = new Float32Array(next.length);
  const start = next[edge] ?? 0;
  let run = start;
  for (let place = 1; place < text.length; place++) {
    const cell = run * symbols + (text[place] ?? edge);
    counts[cell] = (counts[cell] ?? 0) + 1;
    run = text[place] === edge ? start : (next[cell] ?? 0);
  }
  return counts;
}

/** Grows the runs one letter at a time, linking them as the Aho-Corasick automaton does. */
function runsOf(text: Uint8Array, edge: number): Runs {
  const symbols = edge + 1;
  const shorter = [0];
  // For each place, the state of the run of the present length that ends just before it, or -1.
  const states = new Int32Array(text.length + 1);
  let next = new Int32Array(0);
  for (let length = 0; length <= LONGEST_RUN; length++) {
    const firstCell = next.length;
    const grown = new Int32Array(shorter.length * symbols);
    grown.set(next);
    next = grown;
    if (length < LONGEST_RUN) countSightings(text, states, next, symbols);
    for (let cell = firstCell; cell < next.length; cell++) {
      const symbol = cell % symbols;
      const fallback =
        length === 0 ? 0 : (next[(shorter[(cell - symbol) / symbols] ?? 0) * symbols + symbol] ?? 0);
      const isRun = (next[cell] ?? 0) >= MIN_SIGHTINGS && (symbol !== edge || length === 0);
      next[cell] = isRun ? shorter.push(fallback) - 1 : fallback;
    }
    if (length < LONGEST_RUN) lengthen(text, states, next, symbols);
  }
  return { symbols, next, shorter };
}

/** Counts each run with the letter that follows it, in the cell that will come to hold the next state. */
function countSightings(text: Uint8Array, states: Int32Array, cells: Int32Array, symbols: number): void {
  for (let place = 0; place < text.length; place++) {
    const state = states[place] ?? -1;
    const cell = state * symbols + (text[place] ?? 0);
    if (state >= 0) cells[cell] = (cells[cell] ?? 0) + 1;
  }
}

/** Moves each place on to its run that is one letter longer, if that has just been given a state. */
function lengthen(text: Uint8Array, states: Int32Array, next: Int32Array, symbols: number): void {
  const firstNew = next.length / symbols;
  for (let place = text.length - 1; place >= 0; place--) {
    const state = states[place] ?? -1;
    const longer = state < 0 ? -1 : (next[state * symbols + (text[place] ?? 0)] ?? -1);
    states[place + 1] = longer >= firstNew ? longer : -1;
  }
  states[0] = -1;
}

/**
 * Turns counts into chances, in place. Each state gives up part of its counts, and shares that part out as its
 * shorter run would. Returns, by state, how large that part is.
 */
function smooth(table: Float32Array, { symbols, shorter }: Runs): Float32Array {
  const totals = new Float32Array(shorter.length);
  const spare = new Float32Array(shorter.length);
  for (let state = shorter.length - 1; state >= 0; state--) {
    const below = (shorter[state] ?? 0) * symbols;
    for (let symbol = 0; symbol < symbols; symbol++) {
      const count = table[state * symbols + symbol] ?? 0;
      if (count === 0) continue;
      const given = Math.min(count, DISCOUNT.share * count ** DISCOUNT.power);
      table[state * symbols + symbol] = count - given;
      totals[state] = (totals[state] ?? 0) + count;
      spare[state] = (spare[state] ?? 0) + given;
      if (state > 0) table[below + symbol] = (table[below + symbol] ?? 0) + given;
    }
  }
  for (let state = 0; state < shorter.length; state++) {
    const below = (shorter[state] ?? 0) * symbols;
    for (let symbol = 0; symbol < symbols; symbol++) {
      const shared = (spare[state] ?? 0) * (state === 0 ? 1 / symbols : (table[below + symbol] ?? 0));
      table[state * symbols + symbol] =
        ((table[state * symbols + symbol] ?? 0) + shared) / (totals[state] ?? 1);
    }
  }
  return spare.map((part, state) => part / (totals[state] ?? 1));
}
