import {
  type EntryFlaw,
  entryFlawOf,
  Repeats,
} from "../../../../../shared/games/hangman/words/entry-checks.ts";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { plainLine } from "../../../../../shared/text.ts";

/** A row can be played, is empty, has a flaw, or repeats the row with this number. */
export type Verdict = "playable" | "blank" | EntryFlaw | number;

// A keystroke changes one entry, so the others are not checked again.
const flaws = new WeakMap<Entry, EntryFlaw | undefined>();
const verdicts = new WeakMap<Entry[], Verdict[]>();

export function verdictsOn(entries: Entry[]): Verdict[] {
  const repeats = new Repeats<number>();
  const judge = (entry: Entry, index: number): Verdict => {
    if (!flaws.has(entry)) flaws.set(entry, entryFlawOf(entry.word));
    const flaw = flaws.get(entry);
    if (flaw) return flaw === "missing" && !entry.hint?.trim() ? "blank" : flaw;
    const first = repeats.firstPlace(entry.word, index);
    return first === index ? "playable" : first + 1;
  };
  const all = verdicts.get(entries) ?? entries.map(judge);
  verdicts.set(entries, all);
  return all;
}

export function needsFixing(verdict: Verdict | undefined): verdict is EntryFlaw | number {
  return verdict !== undefined && verdict !== "playable" && verdict !== "blank";
}

/** The entries of a table that will be played. */
export function playableEntries(entries: Entry[]): Entry[] {
  const all = verdictsOn(entries);
  return entries
    .filter((_, index) => all[index] === "playable")
    .map(({ word, hint = "" }) => ({ word: plainLine(word), hint: plainLine(hint) || undefined }));
}

export function countPlayable(entries: Entry[]): number {
  return verdictsOn(entries).filter((verdict) => verdict === "playable").length;
}
