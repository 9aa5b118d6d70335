// What every kind of file is turned into, and the state of one reading.

import type { Choices, FileFault, Remark } from "../../../shared/games/hangman/words/reading.ts";

export const MAX_COLUMNS = 50;
const LINES_NAMED = 5;

export interface Row {
  line: number;
  /** As it stands in the file. */
  text: string;
  cells: string[];
  /** How many blank lines are above it. */
  blanksAbove: number;
  /** Set where the file's own syntax says that the row is not an entry. */
  role?: "heading" | "names" | "hint" | "layout" | "hidden" | undefined;
  /** What a typed line began with, such as "2." or "-". */
  marker?: string | undefined;
  font?: string | undefined;
  /** The columns of a workbook's TRUE and FALSE cells. */
  booleans?: number[];
}

/** A row, with the entry that it would give. */
export interface Candidate extends Row {
  word: string;
  hint: string;

  /** Whether `word` comes from outside the words' column. */
  isAside: boolean;
  isUnderHeading: boolean;
}

/** Counted from 1, with 0 for none. */
export type Columns = [word: number, hint: number];

export interface Table extends Pick<Choices, "separator" | "sheet"> {
  rows: Row[];
  /** Programs write "json" and "anki", so those have no headings or bullets. */
  kind: "typed" | "cells" | "json" | "anki";
  /** Known where the file or its kind says which they are. */
  columns?: Columns | undefined;
  sheets?: string[];
}

/** Ends a reading that cannot go on. */
export class Unreadable extends Error {
  readonly fault: FileFault;

  constructor(fault: FileFault) {
    super(fault);
    this.fault = fault;
  }
}

/** One reading of one file: what its owner chose, and what the reader has to say. */
export class Job {
  readonly remarks: Remark[] = [];
  readonly choices: Choices;
  /** Duplicates and skipped entries count towards it. */
  readonly maxEntries: number;

  constructor(choices: Choices, maxEntries: number) {
    this.choices = choices;
    this.maxEntries = maxEntries;
  }

  /** A remark on many lines is made once. */
  remark(kind: Remark["kind"], line?: number): void {
    const remark = this.remarks.find((each) => each.kind === kind) ?? { kind, lines: [], more: 0 };
    if (!this.remarks.includes(remark)) this.remarks.push(remark);
    if (line === undefined || remark.lines.includes(line)) return;
    if (remark.lines.length < LINES_NAMED) remark.lines.push(line);
    else remark.more += 1;
  }

  /** Gives up if there are more of something than the longest list would have, at `perEntry` each. */
  limit(count: number, perEntry = 1): void {
    if (count > perEntry * this.maxEntries) throw new Unreadable("too_many_entries");
  }
}

/** The share of the items that pass the test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

export function most<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return share(items, test) > 1 / 2;
}

/** Up to 200 of the items, evenly spread. */
export function sampleOf<T>(items: T[]): T[] {
  return items.filter((_, index) => index % Math.ceil(items.length / 200) === 0);
}

/** The number that this part of them are no greater than: 0.5 gives the median. */
export function quantile(numbers: number[], part: number): number {
  return numbers.sort((a, b) => a - b)[Math.floor((numbers.length - 1) * part)] ?? 0;
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

export function countWords(text: string): number {
  return filled(text.split(/\s+/, 30)).length;
}
