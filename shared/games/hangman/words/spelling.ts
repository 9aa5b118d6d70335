/**
 * How a language's words tend to be spelt, as a machine that reads a word letter by letter. A state is the longest
 * run of latest letters that the dictionary has often enough.
 */
export interface Spelling {
  /** The symbol for the edge of a word. The plain letters' codes are those below it. */
  edge: number;
  /** At `state + symbol`, the step that the symbol takes. Read one with `chanceOf` and `stateAfter`. */
  steps: Uint32Array;
  /** The state before a word's first letter. */
  start: number;
}

const LONGEST_RUN = 5;
const MIN_SIGHTINGS = 3;

/** A count of n hands `share * n ** power` of itself down to the shorter run, as a Pitman-Yor process would. */
const DISCOUNT = { share: 0.9, power: 0.3 };

/** A step keeps its chance in its low byte, as a logarithm with this many notches to a halving. */
const NOTCHES = 10;
const CHANCES = Float64Array.from({ length: 256 }, (_, notch) => 2 ** (-notch / NOTCHES));

/** The runs of letters worth a state, shortest first. Run 0 is the empty one. */
interface Runs {
  symbols: number;
  /** At `run * symbols + symbol`, the run that follows. */
  next: Int32Array;
  /** For each run, that without its first letter. */
  shorter: number[];
}

export function chanceOf(step: number): number {
  return CHANCES[step & 255] ?? 0;
}

export function stateAfter(step: number): number {
  return step >>> 8;
}

/** A letter-sequence model of a text, which is words in plain letters with an edge before and after each. */
export function spellingOf(text: Uint8Array, edge: number): Spelling {
  const runs = runsOf(text, edge);
  const { symbols, next } = runs;
  const counts = new Float32Array(next.length);
  const start = next[edge] ?? 0;
  let run = start;
  for (let place = 1; place < text.length; place++) {
    const cell = run * symbols + (text[place] ?? edge);
    counts[cell] = (counts[cell] ?? 0) + 1;
    run = text[place] === edge ? start : (next[cell] ?? 0);
  }
  const chances = smooth(counts, runs);
  const steps = new Uint32Array(next.length);
  for (let cell = 0; cell < steps.length; cell++) {
    const notch = Math.min(255, Math.round(-NOTCHES * Math.log2(chances[cell] ?? 0)));
    steps[cell] = (((next[cell] ?? 0) * symbols) << 8) | notch;
  }
  return { edge, steps, start: start * symbols };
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

/** Turns counts into chances, in place. Each state gives up part of its counts, and shares that part out as its shorter run would. */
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
  return table;
}
