import type { Words } from "../../../shared/games/hangman/game.ts";
import { type Dictionary, kindOf } from "../../../shared/games/hangman/words/dictionary.ts";
import { typedLetters } from "../../../shared/games/hangman/words/keyboard.ts";
import { ALPHABETS, lettersOf } from "../../../shared/games/hangman/words/letters.ts";
import type { WordList } from "../../../shared/games/hangman/words/word-list.ts";
import { hasWords, type Language } from "../../../shared/languages.ts";
import { MAX_TYPED_LENGTH } from "../../../shared/text.ts";
import { isRude } from "../../manners/rude-words.ts";
import { loadDictionary } from "./load.ts";

/** What a word may gain and still be spelt rightly: a contraction, an elided article, or a plural's ending. */
const ADDITIONS: Partial<Record<Language, RegExp[]>> = {
  en: [/'(s|d|ll|re|ve)$/],
  es: [/s$/, /es$/],
  fr: [/^(qu|[cdjlmnst])'/, /[sx]$/],
  de: [/[ens]$/, /e[nrs]$/],
};

/** The letters of each half of a German compound. With fewer, most misspellings would pass for compounds. */
const PART = { least: 4, most: 14 };

/** Which words the server knows in each language: those of its dictionary and of the server's lists, and the countries. */
export class Vocabulary {
  /** The lists' entries as they are typed, by the list's language. A host's list has none, and counts in all. */
  readonly #listed = new Map<Language | undefined, Set<string>>();
  readonly #lists: WordList[];

  constructor(lists: Iterable<WordList>) {
    this.#lists = [...lists];
    // A host's lists may be long enough to stall play, so they alone are gone through at start.
    this.#listedIn(undefined);
  }

  /** The words at the disposal of a room with this list and language. */
  wordsFor(list: WordList, language: Language = "en"): Words {
    const dictionary = loadDictionary(language);
    return {
      list,
      dictionary,
      // One known word or one listed phrase, since a run of words or digits could say anything.
      suitsStrangers: (text) =>
        text.length <= MAX_TYPED_LENGTH &&
        /^[\p{L}\p{M} '’-]+$/u.test(text) &&
        (this.#isListed(text, language, list.language) || isPoliteWord(text, dictionary)),
      isRude: (text) => isRude(text, language),
    };
  }

  /** Whether a phrase is listed, or is made of known words and names. With no dictionary, nothing is doubted. */
  knows(text: string, language: Language = "en"): boolean {
    if (!hasWords(language)) return true;
    if (text.length > MAX_TYPED_LENGTH) return false;
    const dictionary = loadDictionary(language);
    const isKnown = (word: string): boolean =>
      this.#isListed(word, language) || isSpeltRightly(word, dictionary);
    const line = text.toLowerCase().replace(/[’\u02bc]/g, "'");
    const words = line.match(/\p{L}[\p{L}\p{M}]*('\p{L}[\p{L}\p{M}]*)*/gu) ?? [];
    return words.length > 0 && (isKnown(words.join("")) || words.every(isKnown));
  }

  #isListed(text: string, ...languages: (Language | undefined)[]): boolean {
    return [undefined, ...languages].some((language) =>
      this.#listedIn(language).has(typedLetters(text, { language })),
    );
  }

  #listedIn(language: Language | undefined): Set<string> {
    const words = (): string[] => [
      ...this.#lists
        .filter((list) => list.language === language)
        .flatMap(({ entries }) => entries.map(({ word }) => word)),
      ...(language ? countriesIn(language) : []),
    ];
    const listed =
      this.#listed.get(language) ?? new Set(words().map((word) => typedLetters(word, { language })));
    this.#listed.set(language, listed);
    return listed;
  }
}

/** Every country's name. Other proper names are kept from strangers, since too many of them can be used to insult. */
function countriesIn(language: Language): string[] {
  const names = new Intl.DisplayNames([language], { type: "region", fallback: "none" });
  return ALPHABETS.latin.flatMap((first) =>
    ALPHABETS.latin.flatMap((second) => names.of((first + second).toUpperCase()) ?? []),
  );
}

function isPoliteWord(text: string, dictionary: Dictionary): boolean {
  if (/\S\s+\S/.test(text) || kindOf(text, dictionary) !== "word") return false;
  const { language } = dictionary;
  return !isRude(text, language) && !isRude(typedLetters(text, { language }), language);
}

/** Whether one word, in lower case, is a known word or name, or is made from one by the language's rules. */
function isSpeltRightly(word: string, dictionary: Dictionary): boolean {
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
