export const DEFAULT_LIST = "fruits";

export interface Entry {
  word: string;
  hint?: string | undefined;
}

export interface WordList {
  /** What players see it called. */
  title: string;
  /** Playable, distinct, and never empty. */
  entries: readonly Entry[];
}

/** What the reader understood of a file. */
export interface Reading {
  words: Entry[];
  duplicates: number;
  skipped: { line: number; reason: string }[];
  /** Sentences that say how anything ambiguous was read. */
  notes: string[];
}
