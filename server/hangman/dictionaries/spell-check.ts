import { type Dictionary, kindOf } from "../../../shared/games/hangman/words/dictionary.ts";
import { lettersOf } from "../../../shared/games/hangman/words/letters.ts";
import type { Language } from "../../../shared/languages.ts";

/** What a word may gain and still be spelt rightly: a contraction, an elided article, or a plural's ending. */
const ADDITIONS: Partial<Record<Language, RegExp[]>> = {
  en: [/'(s|d|ll|re|ve)$/],
  es: [/s$/, /es$/],
  fr: [/^(qu|[cdjlmnst])'/, /[sx]$/],
  de: [/[ens]$/, /e[nrs]$/],
};

/** The letters of each half of a German compound. With fewer, most misspellings would pass for compounds. */
const PART = { least: 4, most: 14 };

/** Whether one word, in lower case, is a known word or name, or is made from one by the language's rules. */
export function isSpeltRightly(word: string, dictionary: Dictionary): boolean {
  if (lettersOf(word).length < 2 || isFormOfEntry(word, dictionary)) return true;
  if (dictionary.language !== "de") return false;
  const last = Math.min(PART.most, word.length - PART.least);
  for (let split = Math.max(PART.least, word.length - PART.most); split <= last; split++) {
    if ([word.slice(0, split), word.slice(split)].every((part) => isFormOfEntry(part, dictionary)))
      return true;
  }
  return false;
}

function isFormOfEntry(word: string, dictionary: Dictionary): boolean {
  const forms = new Set([word]);
  for (const addition of ADDITIONS[dictionary.language] ?? []) forms.add(word.replace(addition, ""));
  return [...forms].some((form) => (kindOf(form, dictionary) ?? "unverified") !== "unverified");
}
