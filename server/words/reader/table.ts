import type { Choices } from "../../../shared/words/reading.ts";
import type { Notes } from "./notes.ts";

/** What every step of one reading works with. */
export interface Job {
  choices: Choices;
  maxEntries: number;
  notes: Notes;
}

export interface Row {
  line: number;
  cells: string[];
  /** Whether a typed line had a number or a bullet. */
  isMarked?: boolean;
}

/** Counted from 1, with 0 for none. */
export interface Columns {
  word: number;
  hint: number;
}

/** Every kind of file becomes one of these. It has no empty rows. */
export interface Table {
  rows: Row[];
  separator?: string | undefined;
  /** What the kind of file settles by itself. */
  columns?: Columns | undefined;
  header?: boolean | undefined;
  /** A program wrote it, so nothing in it is a title, a bullet or a quotation mark. */
  isVerbatim?: boolean;
}

/** Whether more than half of the items pass the test. */
export function most<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}
