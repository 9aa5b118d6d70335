import type { Series } from "./series/series.ts";
import type { Dictionary } from "./words/dictionary.ts";
import type { WordList } from "./words/word-list.ts";

/** Hangman's supplies: the words at a room's disposal. */
export interface Words {
  list: WordList;
  /** In a room that plays a series, unless that has been deleted. */
  series?: Series | undefined;
  dictionary: Dictionary;
  /** Whether a word or phrase may be shown to strangers. */
  suitsStrangers(text: string): boolean;
  /** Whether it is a slur or a swear word, which is one reason not to suit them. */
  isRude(text: string): boolean;
}
