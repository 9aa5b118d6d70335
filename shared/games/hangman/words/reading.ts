import type { Entry, Reading } from "./word-list.ts";

/** How a file is to be read. The reader works out whatever is left open. */
export interface Choices {
  /** Counted from 1. With "all", every cell is a word. */
  wordColumn?: number | "all" | undefined;
  /** Counted from 1, or 0 for none. */
  hintColumn?: number | undefined;
  header?: boolean | undefined;
  separator?: string | undefined;
  encoding?: string | undefined;
  /** Counted from 1. */
  sheet?: number | undefined;
}

/** The choices that a file was read with. Not every file has a separator, an encoding or a sheet. */
export interface Layout extends Choices {
  wordColumn: number | "all";
  hintColumn: number;
  header: boolean;
}

export const MAX_SEPARATOR_LENGTH = 20;

/** The names that a separator may be given by. With "none", each line is one cell. */
export const SEPARATORS = new Map([
  ["comma", ","],
  ["semicolon", ";"],
  ["tab", "\t"],
  ["\\t", "\t"],
  ["pipe", "|"],
  ["colon", ":"],
  ["space", " "],
  ["none", "\n"],
]);

/** The guesses that a file's owner should check. */
export const DOUBTS = [
  "encoding",
  "sheet",
  "separator",
  "open_quote",
  "maybe_title",
  "maybe_header",
  "columns",
  "one_column",
  "every_cell",
  "one_phrase",
  "punctuation",
  "list_as_hint",
  "many_unplayable",
] as const;

export type Doubt = (typeof DOUBTS)[number];

/** What the reader does without doubt, and still reports. */
export const DEEDS = [
  "heading",
  "one_line",
  "spaces",
  "counts",
  "few_hints",
  "tall_cell",
  "cells_joined",
  "cells_left_out",
  "some_lists",
  "garbled_hint",
  "cut_hint",
] as const;

export type Deed = (typeof DEEDS)[number];

/** A note as data, for a client to word. */
export interface Remark {
  kind: Doubt | Deed;
  /** The first few lines that it is about, and how many more there are. */
  lines: number[];
  more: number;
}

export function isDoubt(remark: Remark): remark is Remark & { kind: Doubt } {
  return DOUBTS.some((doubt) => doubt === remark.kind);
}

/** A reading, with what its owner needs to check and mend it. */
export interface Preview {
  reading: Reading;
  remarks: Remark[];
  layout: Layout;
  /** The words and the skipped entries together, in the file's order. */
  entries: Entry[];
  /** The top of the table, from its heading if it has one. */
  sample: string[][];
  /** The names of a workbook's sheets. */
  sheets: string[];
}

/** Why a file could not be read at all. */
export type FileFault =
  | "not_text"
  | "broken_workbook"
  | "broken_json"
  | "too_many_entries"
  | "too_large"
  | "no_such_column"
  | "no_such_sheet";
