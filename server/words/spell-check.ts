import { type Dictionary, standingOf } from "../../shared/words/dictionary.ts";
import type { Language } from "../../shared/words/languages.ts";
import { lettersOf } from "../../shared/words/letters.ts";

/** What a word may gain and still be spelt rightly: a contraction, an elided article, or a plural's ending. */
const ADDITIONS: Partial<Record<Language, RegExp[]>> = {
  en: [/'(s|d|ll|re|ve)$/],
  es: [/s$/, /es$/],
  fr: [/^(qu|[cdjlmnst])'/, /[sx]$/],
  de: [/[ens]$/, /e[nrs]$/],
};

/** The shortest part of a German compound. With shorter ones, most misspellings would pass for compounds. */
const MIN_PART = 4;

/** Whether one word, in lower case, is a known word or name, or is made from one by the language's rules. */
export function isSpeltRightly(word: string, dictionary: Dictionary): boolean {
  if (lettersOf(word).length < 2 || isFormOfEntry(word, dictionary)) return true;
  if (dictionary.language !== "de") return false;
  for (let split = MIN_PART; split <= word.length - MIN_PART; split++) {
    if ([word.slice(0, split), word.slice(split)].every((part) => isFormOfEntry(part, dictionary)))
      return true;
  }
  return false;
}

function isFormOfEntry(word: string, dictionary: Dictionary): boolean {
  const forms = new Set([word]);
  for (const addition of ADDITIONS[dictionary.language] ?? []) forms.add(word.replace(addition, ""));
  return [...forms].some((form) => (standingOf(form, dictionary) ?? "hearsay") !== "hearsay");
}
