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
  /** The entries that a ten-year-old knows, where the list says which. */
  easy?: readonly Entry[] | undefined;
  /** Whether its hints stay hidden until a solo player asks. */
  holdsHints?: boolean | undefined;
  /** In a mix of lists, the title of the one that each word came from. */
  topics?: ReadonlyMap<string, string> | undefined;
}

/** What the reader understood of a file. */
export interface Reading {
  words: Entry[];
  duplicates: number;
  skipped: { line: number; reason: string }[];
  /** Sentences that say how anything ambiguous was read. */
  notes: string[];
}
