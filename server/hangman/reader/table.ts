import type { Choices } from "../../../shared/games/hangman/words/reading.ts";

export const MAX_COLUMNS = 50;

export interface Row {
  line: number;
  cells: string[];
  /** Whether a typed line had a number or a bullet. */
  isMarked?: boolean;
}

/** Counted from 1, with 0 for none. */
export type Columns = [word: number, hint: number];

/** Every kind of file becomes one of these. The rest is whatever that kind settles by itself. */
export interface Table extends Pick<Choices, "separator" | "header" | "sheet"> {
  rows: Row[];
  /** A typed list has a hint after any of several signs. JSON has no titles, bullets or quotation marks. */
  kind?: "typed" | "json";
  columns?: Columns | undefined;
  sheets?: string[];
}

/** Whether more than half of the items pass the test. */
export function most<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}
