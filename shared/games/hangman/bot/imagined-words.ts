import { EDGE, type Spelling, SYMBOLS, symbolAt } from "../../../words/spelling.ts";
import { addFilling, BLANK, type Fillings } from "./board.ts";

/** Beginnings of words. Each has, at one index, its state in the spelling model, the letters in its blanks, and its weight. */
interface Drafts {
  count: number;
  states: Int32Array;
  letterSets: Int32Array;
  weights: Float64Array;
}

/** How likely a word is to be outside the dictionary, against how likely it is to be in it. */
const UNKNOWN_ODDS = 0.1;

/** A draft this much lighter than the lightest kept is not worth reading on. */
const NEGLIGIBLE = 0.005;

const MAX_DRAFTS = 400;

// Shared by every call, so that a guess leaves no garbage. Nothing is kept in them from one call to the next.
const kept = draftsFor(MAX_DRAFTS + 1);
const grown = draftsFor((MAX_DRAFTS + 1) * EDGE);

/**
 * Counts in words that the spelling model makes up to fit the pattern. It tries every letter in one blank after
 * another, and between blanks thins the drafts to at most `width`, as a particle filter does.
 */
export function addImaginedWords(
  fillings: Fillings,
  pattern: string,
  tried: number,
  spelling: Spelling,
  width: number,
): void {
  const stretches = pattern
    .split(BLANK)
    .map((stretch) => Array.from(stretch, (letter) => symbolAt(letter, 0)));
  stretches.at(-1)?.push(EDGE);
  grown.count = 0;
  addDraft(spelling, spelling.start, 0, UNKNOWN_ODDS, stretches[0] ?? []);
  for (const stretch of stretches.slice(1)) {
    const share = thin(Math.min(width, MAX_DRAFTS));
    fillBlank(spelling, tried, stretch, NEGLIGIBLE * share);
  }
  for (let draft = 0; draft < grown.count; draft++) {
    addFilling(fillings, grown.letterSets[draft] ?? 0, grown.weights[draft] ?? 0);
  }
}

/** Grows each kept draft by every letter that the blank could hide. */
function fillBlank(spelling: Spelling, tried: number, stretch: number[], minWeight: number): void {
  grown.count = 0;
  for (let draft = 0; draft < kept.count; draft++) {
    const row = (kept.states[draft] ?? 0) * SYMBOLS;
    for (let letter = 0; letter < EDGE; letter++) {
      if ((tried >> letter) & 1) continue;
      const letters = (kept.letterSets[draft] ?? 0) | (1 << letter);
      const weight = (kept.weights[draft] ?? 0) * (spelling.chances[row + letter] ?? 0);
      if (weight > minWeight) addDraft(spelling, spelling.next[row + letter] ?? 0, letters, weight, stretch);
    }
  }
}

/** Adds a draft, once it has read on through the letters that are shown before the next blank. */
function addDraft(
  { chances, next }: Spelling,
  from: number,
  letters: number,
  weight: number,
  stretch: number[],
): void {
  let state = from;
  let chance = 1;
  for (let place = 0; place < stretch.length; place++) {
    const cell = state * SYMBOLS + (stretch[place] ?? EDGE);
    chance *= chances[cell] ?? 0;
    state = next[cell] ?? 0;
  }
  grown.states[grown.count] = state;
  grown.letterSets[grown.count] = letters;
  grown.weights[grown.count++] = weight * chance;
}

/** Keeps every heavy draft, and an even sample of the light ones to stand in for the rest. Returns the least weight kept. */
function thin(width: number): number {
  let total = 0;
  for (let draft = 0; draft < grown.count; draft++) total += grown.weights[draft] ?? 0;
  const share = total / width;
  let owed = share / 2;
  kept.count = 0;
  for (let draft = 0; draft < grown.count && share > 0; draft++) {
    const weight = grown.weights[draft] ?? 0;
    if (weight < share) {
      owed += weight;
      if (owed < share) continue;
      owed -= share;
    }
    kept.states[kept.count] = grown.states[draft] ?? 0;
    kept.letterSets[kept.count] = grown.letterSets[draft] ?? 0;
    kept.weights[kept.count++] = Math.max(weight, share);
  }
  return share;
}

/** Room for this many drafts. */
function draftsFor(size: number): Drafts {
  return {
    count: 0,
    states: new Int32Array(size),
    letterSets: new Int32Array(size),
    weights: new Float64Array(size),
  };
}
