/** The letters a to z are 0 to 25, and this marks the edge of a word. */
export const EDGE = 26;
export const SYMBOLS = 27;

/**
 * How English words tend to be spelt, as a machine that reads a word letter by letter. A state is the longest
 * run of latest letters that the dictionary has often enough. Both tables are indexed by `state * SYMBOLS + symbol`.
 */
export interface Spelling {
  chances: Float32Array;
  next: Int32Array;
  /** The state before a word's first letter. */
  start: number;
}

const CODE_OF_A = 97;
const LONGEST_RUN = 5;
const MIN_SIGHTINGS = 3;

/** A count of n hands `share * n ** power` of itself down to the shorter run, as a Pitman-Yor process would. */
const DISCOUNT = { share: 0.9, power: 0.3 };

/** The runs of letters worth a state, shortest first. State 0 is the empty run. */
interface Runs {
  next: Int32Array;
  /** For each state, that of its run without the first letter. */
  shorter: number[];
}

/** The number of a plain lower-case letter. */
export function symbolAt(word: string, place: number): number {
  return word.charCodeAt(place) - CODE_OF_A;
}

/** A letter-sequence model of these words, which are in plain lower-case letters. */
export function spellingOf(words: readonly string[]): Spelling {
  // In ASCII, "{" follows "z", so it reads as the edge.
  const text = new TextEncoder().encode(`{${words.join("{")}{`);
  for (let place = 0; place < text.length; place++) text[place] = (text[place] ?? 0) - CODE_OF_A;
  const { next, shorter } = runsOf(text);
  const counts = new Float32Array(next.length);
  const start = next[EDGE] ?? 0;
  let state = start;
  for (let place = 1; place < text.length; place++) {
    const cell = state * SYMBOLS + (text[place] ?? EDGE);
    counts[cell] = (counts[cell] ?? 0) + 1;
    state = text[place] === EDGE ? start : (next[cell] ?? 0);
  }
  return { chances: smooth(counts, shorter), next, start };
}

/** Grows the runs one letter at a time, linking them as the Aho-Corasick automaton does. */
function runsOf(text: Uint8Array): Runs {
  const shorter = [0];
  // For each place, the state of the run of the present length that ends just before it, or -1.
  const states = new Int32Array(text.length + 1);
  let next = new Int32Array(0);
  for (let length = 0; length <= LONGEST_RUN; length++) {
    const firstCell = next.length;
    const grown = new Int32Array(shorter.length * SYMBOLS);
    grown.set(next);
    next = grown;
    if (length < LONGEST_RUN) countSightings(text, states, next);
    for (let cell = firstCell; cell < next.length; cell++) {
      const symbol = cell % SYMBOLS;
      const fallback =
        length === 0 ? 0 : (next[(shorter[(cell - symbol) / SYMBOLS] ?? 0) * SYMBOLS + symbol] ?? 0);
      const isRun = (next[cell] ?? 0) >= MIN_SIGHTINGS && (symbol !== EDGE || length === 0);
      next[cell] = isRun ? shorter.push(fallback) - 1 : fallback;
    }
    if (length < LONGEST_RUN) lengthen(text, states, next);
  }
  return { next, shorter };
}

/** Counts each run with the letter that follows it, in the cell that will come to hold the next state. */
function countSightings(text: Uint8Array, states: Int32Array, cells: Int32Array): void {
  for (let place = 0; place < text.length; place++) {
    const state = states[place] ?? -1;
    const cell = state * SYMBOLS + (text[place] ?? EDGE);
    if (state >= 0) cells[cell] = (cells[cell] ?? 0) + 1;
  }
}

/** Moves each place on to its run that is one letter longer, if that has just been given a state. */
function lengthen(text: Uint8Array, states: Int32Array, next: Int32Array): void {
  const firstNew = next.length / SYMBOLS;
  for (let place = text.length - 1; place >= 0; place--) {
    const state = states[place] ?? -1;
    const longer = state < 0 ? -1 : (next[state * SYMBOLS + (text[place] ?? EDGE)] ?? -1);
    states[place + 1] = longer >= firstNew ? longer : -1;
  }
  states[0] = -1;
}

/** Turns counts into chances, in place. Each state gives up part of its counts, and shares that part out as its shorter run would. */
function smooth(table: Float32Array, shorter: number[]): Float32Array {
  const totals = new Float32Array(shorter.length);
  const spare = new Float32Array(shorter.length);
  for (let state = shorter.length - 1; state >= 0; state--) {
    const below = (shorter[state] ?? 0) * SYMBOLS;
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      const count = table[state * SYMBOLS + symbol] ?? 0;
      if (count === 0) continue;
      const given = Math.min(count, DISCOUNT.share * count ** DISCOUNT.power);
      table[state * SYMBOLS + symbol] = count - given;
      totals[state] = (totals[state] ?? 0) + count;
      spare[state] = (spare[state] ?? 0) + given;
      if (state > 0) table[below + symbol] = (table[below + symbol] ?? 0) + given;
    }
  }
  for (let state = 0; state < shorter.length; state++) {
    const below = (shorter[state] ?? 0) * SYMBOLS;
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      const shared = (spare[state] ?? 0) * (state === 0 ? 1 / SYMBOLS : (table[below + symbol] ?? 0));
      table[state * SYMBOLS + symbol] =
        ((table[state * SYMBOLS + symbol] ?? 0) + shared) / (totals[state] ?? 1);
    }
  }
  return table;
}
