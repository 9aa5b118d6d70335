import type { Language } from "../../../languages.ts";
import { plainLine } from "../../../text.ts";

export const DEFAULT_LIST = "fruits";

const MIXES: Record<Language, string> = {
  en: "mixed",
  es: "es-mezcla",
  fr: "fr-melange",
  de: "de-gemischt",
  ru: "ru-slova",
  el: "el-lexeis",
};

/** The list that a page starts with: a mix of the language's everyday words. */
export function startingList(language: Language): string {
  return MIXES[language];
}

/** The list of a room whose options name none. */
export function defaultList(language: Language = "en"): string {
  return language === "en" ? DEFAULT_LIST : MIXES[language];
}

export interface Entry {
  word: string;
  hint?: string | undefined;
}

export interface WordList {
  /** What players see it called. */
  title: string;
  /** Playable, distinct, and never empty. */
  entries: readonly Entry[];
  /** Known for the lists that ship. */
  language?: Language | undefined;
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
  /** Each line that gave no word or hint: headings, duplicates and skipped entries alike. */
  leftOut?: { line: number; text: string; reason: string }[] | undefined;
  /** The heading above the first word, if there is one. */
  title?: string | undefined;
  /** Sentences that say how anything ambiguous was read. */
  notes: string[];
  /** Set when the reading rests on a guess that the file's owner should check. */
  unsure?: true | undefined;
}

/** Whether a list's name is one that the server gave to an upload. */
export function isUpload(name: string): boolean {
  return /^(upload|practice)-[\w-]{22}$/.test(name);
}

/** A title or a hint as one plain line of at most this length. */
export function shortened(text: string, length: number): string {
  return [...plainLine(text)].slice(0, length).join("");
}
