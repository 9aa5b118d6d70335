// What a player keeps of Hangman, as `GET /api/me` and the routes under it give it.

import type { Language, WordLanguage } from "../../languages.ts";
import type { FinishedWord } from "./state.ts";
import type { Entry, Reading } from "./words/word-list.ts";

/** The answer to `POST /api/lists?title=…`, whose body is the file. */
export interface Upload {
  reading: Reading;
  /** The `list` option for the uploader's own rooms. */
  list: string;
  /** The `list` option for pupils, as in `/practice/NAME`. It gives no suggestions. */
  practice: string;
}

export interface SavedList {
  /** Made up by whoever first saves it: 12 to 64 random characters of A-Za-z0-9_-. */
  id: string;
  /** A save names the version that it was made from, or 0 for a new list. */
  version: number;
  title: string;
  language: Language;
  exact: boolean;
  /** As in the editor's table: some may be blank, repeated or unplayable. */
  entries: Entry[];
}

export interface ListSummary extends Omit<SavedList, "entries"> {
  /** How many of its entries can be played. */
  size: number;
  madeAt: number;
}

/** Where a challenge came from. */
export interface ChallengeNote {
  /** The list that it was made from. */
  source?: { list: string } | undefined;
}

export interface MyChallenge extends ChallengeNote {
  code: string;
  title: string;
  total: number;
  keptAt: number;
}

export interface MyRun {
  code: string;
  title: string;
  name: string;
  done: number;
  total: number;
  startedAt: number;
  /** Given if a guest began it, such as the next pupil at a shared computer. */
  as?: string | undefined;
}

export interface DailyResult {
  date: string;
  language: WordLanguage;
  solved: boolean;
  /** Results from before format 3 have none. */
  word?: string | undefined;
  /** Attempts used up, by wrong guesses or the hint. */
  misses: number;
  /** A mark for each guess, which gives no letter away. */
  marks: string;
  /** The player's time zone then. */
  hoursEast?: number | undefined;
  /** It was finished after its day, and so counts towards no streak. */
  isLate?: boolean | undefined;
}

export interface HangmanData {
  /** The newest first, as are the challenges and the runs. */
  lists: ListSummary[];
  challenges: MyChallenge[];
  runs: MyRun[];
  /** The earliest first. */
  daily: DailyResult[];
}

/** A mark for the hint and for each guess. */
export function marksOf({ guessed, misses, hintAsked }: FinishedWord): string {
  return [hintAsked ? "💡" : "", ...guessed.map((guess) => (misses.includes(guess) ? "❌" : "🟩"))].join("");
}
