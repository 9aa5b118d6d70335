// What every kind of file is turned into, and the state of one reading.

import type { Choices, FileFault, Question, Remark } from "../../../shared/games/hangman/words/reading.ts";

export const MAX_COLUMNS = 50;
const LINES_NAMED = 5;

export interface Row {
  line: number;
  /** As it stands in the file. */
  text: string;
  cells: string[];
  /** How many blank lines are above it. */
  blanksAbove: number;
  /** Set once the row is known to be no entry. */
  role?: "heading" | "names" | "hint" | "layout" | "hidden" | undefined;
  /** Set where its role, or its lack of one, is a guess. */
  question?: Question | undefined;
  /** What it began with, such as "2." or "-". */
  marker?: string | undefined;
  font?: string | undefined;
}

/** A row, with the entry that it would give. */
export interface Candidate extends Row {
  word: string;
  hint: string;
  /** Whether `word` comes from outside the words' column. */
  isAside: boolean;
  /** The next row that may be an entry. */
  next?: Candidate | undefined;
}

/** Counted from 1, with 0 for none. */
export type Columns = [word: number, hint: number];

export interface Table extends Pick<Choices, "separator" | "sheet"> {
  rows: Row[];
  /** Programs write "json" and "anki", so those have no headings or bullets. */
  kind: "typed" | "cells" | "json" | "anki";
  /** The row that names the columns. */
  names?: Row | undefined;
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

/** The rows that may still be entries. */
export function openRows<R extends Row>(rows: R[]): R[] {
  return rows.filter(({ role }) => !role);
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

export function countWords(text: string): number {
  return filled(text.split(/\s+/, 30)).length;
}
