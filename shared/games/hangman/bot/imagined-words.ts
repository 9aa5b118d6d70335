import type { Dictionary, LetterCodes } from "../words/dictionary.ts";
import { chanceOf, chanceOfEnd, type Spelling, stateAfter, stepFrom } from "../words/spelling.ts";
import { BLANK, type Board, type Fillings, type Pattern } from "./board.ts";

/** Beginnings of words. Each has, at one index, its state in the spelling model, the plain letters in its blanks, and its weight. */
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
const MAX_PLAIN_LETTERS = 32;

// Shared by every call, so that a guess leaves no garbage. Nothing is kept in them from one call to the next.
const kept = draftsFor(MAX_DRAFTS + 1);
const grown = draftsFor((MAX_DRAFTS + 1) * MAX_PLAIN_LETTERS);

/**
 * Counts in words that the spelling model makes up to fit the pattern. It tries every letter in one blank after
 * another, and between blanks thins the drafts to at most `width`, as a particle filter does.
 */
export function addImaginedWords(
  fillings: Fillings,
  pattern: Pattern,
  board: Board,
  { codes, spelling }: Dictionary,
  width: number,
): void {
  const [opening = [], ...stretches] = stretchesOf(pattern, codes);
  const odds = pattern.reduce(
    (product, key) => product * (key === BLANK ? 1 : (board.shares[key] ?? 0)),
    UNKNOWN_ODDS,
  );
  grown.count = 0;
  addDraft(spelling, spelling.start, 0, odds, opening);
  for (const stretch of stretches) {
    const share = thin(Math.min(width, MAX_DRAFTS));
    fillBlank(spelling, board.hidden, stretch, NEGLIGIBLE * share);
  }
  countDrafts(fillings, board, codes, spelling);
}

/** The plain letters that show before, between and after the blanks. */
function stretchesOf(pattern: Pattern, { plainCodes }: LetterCodes): number[][] {
  const stretches: number[][] = [[]];
  for (const key of pattern) {
    if (key === BLANK) stretches.push([]);
    else stretches.at(-1)?.push(plainCodes[key] ?? 0);
  }
  return stretches;
}

/** Grows each kept draft by every letter that the blank could hide. */
function fillBlank(spelling: Spelling, hidden: Float64Array, stretch: number[], minWeight: number): void {
  grown.count = 0;
  for (let draft = 0; draft < kept.count; draft++) {
    const state = kept.states[draft] ?? 0;
    for (let letter = 0; letter < hidden.length; letter++) {
      if (hidden[letter] === 0) continue;
      const step = stepFrom(spelling, state, letter);
      const weight = (kept.weights[draft] ?? 0) * (hidden[letter] ?? 0) * chanceOf(step);
      if (weight <= minWeight) continue;
      addDraft(spelling, stateAfter(step), (kept.letterSets[draft] ?? 0) | (1 << letter), weight, stretch);
    }
  }
}

/** Adds a draft, once it has read on through the letters that are shown before the next blank. */
function addDraft(
  spelling: Spelling,
  from: number,
  letters: number,
  weight: number,
  stretch: number[],
): void {
  let state = from;
  let chance = 1;
  for (let place = 0; place < stretch.length; place++) {
    const step = stepFrom(spelling, state, stretch[place] ?? 0);
    chance *= chanceOf(step);
    state = stateAfter(step);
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

/** Counts in the finished drafts. The model knows no accents, so a plain letter's weight is shared among its keys. */
function countDrafts(
  fillings: Fillings,
  { shares, hidden }: Board,
  { plainCodes }: LetterCodes,
  spelling: Spelling,
): void {
  const byPlain = new Float64Array(hidden.length);
  for (let draft = 0; draft < grown.count; draft++) {
    const weight = (grown.weights[draft] ?? 0) * chanceOfEnd(spelling, grown.states[draft] ?? 0);
    fillings.total += weight;
    for (let left = grown.letterSets[draft] ?? 0; left !== 0; left &= left - 1) {
      const plain = 31 - Math.clz32(left & -left);
      byPlain[plain] = (byPlain[plain] ?? 0) + weight;
    }
  }
  plainCodes.forEach((plain, key) => {
    const share = (shares[key] ?? 0) / (hidden[plain] || 1);
    fillings.byKey[key] = (fillings.byKey[key] ?? 0) + share * (byPlain[plain] ?? 0);
  });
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
