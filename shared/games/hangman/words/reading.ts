import type { Language } from "../../../languages.ts";
import { lengthOf, MAX_HINT_LENGTH } from "../../../text.ts";
import type { EntryFlaw } from "./entry-checks.ts";
import type { Entry, Reading } from "./word-list.ts";

/** How a file is to be read. The reader works out whatever is left open. */
export interface Choices {
  /** Counted from 1. With "all", every cell is a word. */
  wordColumn?: number | "all" | undefined;
  /** Counted from 1, or 0 for none. */
  hintColumn?: number | undefined;
  header?: boolean | undefined;
  separator?: string | undefined;
  /** Decides the code page of a file that is not Unicode, and the words for a workbook's TRUE and FALSE. */
  language?: Language | undefined;
  encoding?: string | undefined;
  /** Counted from 1. */
  sheet?: number | undefined;
  /** The numbers of lines that are words, whatever they look like. */
  keep?: number[] | undefined;
  leaveOut?: number[] | undefined;
  /** The list's name. A first line that repeats it may be a title. */
  title?: string | undefined;
}

/** The choices that a file was read with. Not every file has a separator, an encoding or a sheet. */
export interface Layout extends Pick<Choices, "separator" | "encoding" | "sheet"> {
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

/** The guesses that a file's owner is asked to check. */
export const QUESTIONS = [
  "encoding",
  "sheet",
  "columns",
  "every_cell",
  "one_phrase",
  "punctuation",
  "list_as_hint",
  "many_unplayable",
  "odd_word",
  "odd_heading",
  "odd_hint",
  "hidden_row",
  "true_or_false",
] as const;

export type Question = (typeof QUESTIONS)[number];

/** What the reader is sure of, and still reports. */
export const NOTES = [
  "one_line",
  "spaces",
  "counts",
  "few_hints",
  "open_quote",
  "tall_cell",
  "cells_joined",
  "cells_left_out",
  "hidden_sheet",
  "some_lists",
  "garbled_hint",
  "cut_hint",
] as const;

export type Note = (typeof NOTES)[number];

/** A question or a note as data, for a client to word. */
export interface Remark {
  kind: Question | Note;
  /** The first few lines that it is about, and how many more there are. */
  lines: number[];
  more: number;
}

export function isNote(remark: Remark): remark is Remark & { kind: Note } {
  return !isQuestion(remark);
}

export function isQuestion(remark: Remark): remark is Remark & { kind: Question } {
  return QUESTIONS.some((question) => question === remark.kind);
}

/** What becomes of a line. A "hint" belongs to the word above it. */
export const FATES = ["word", "hint", "heading", "left_out"] as const;

export type Fate = (typeof FATES)[number];

/** Why a line with no flaw is left out. "layout" is a rule, a setting or a row with no entry. */
export const CAUSES = ["repeat", "hidden", "layout", "chosen"] as const;

/** A line that is not blank, or one of several entries on a line. `word` and `hint` are what it gives as a word. */
export interface ReadLine extends Entry {
  line: number;
  text: string;
  fate: Fate;
  cause?: (typeof CAUSES)[number] | undefined;
  flaw?: EntryFlaw | undefined;
  /** Set where the fate is a guess. */
  question?: Question | undefined;
}

/** The entries that these lines make. Those with a flaw are included, so that they can be mended. */
export function entriesOf(lines: ReadLine[]): Entry[] {
  const entries: Entry[] = [];
  let above: Entry | undefined;
  for (const { fate, flaw, word, hint } of lines) {
    if (fate === "hint") {
      if (above) above.hint = cutHint([above.hint, word, hint].filter(Boolean).join(" "));
      continue;
    }
    above = fate === "word" || flaw ? { word, ...(hint && { hint: cutHint(hint) }) } : undefined;
    if (above) entries.push(above);
  }
  return entries;
}

function cutHint(hint: string): string {
  return lengthOf(hint) > MAX_HINT_LENGTH ? `${[...hint].slice(0, MAX_HINT_LENGTH - 1).join("")}…` : hint;
}

/** A reading, with what its owner needs to check and mend it. */
export interface Preview {
  reading: Reading;
  remarks: Remark[];
  layout: Layout;
  lines: ReadLine[];
  /** The words and the skipped entries together, in the file's order. */
  entries: Entry[];
  /** The top of the table, from its heading if it has one. */
  sample: string[][];
  /** The names of a workbook's sheets. */
  sheets: string[];
  /** For a file that is not Unicode, one of its lines as each code page would spell it. */
  spellings: { encoding: string; text: string }[];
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
