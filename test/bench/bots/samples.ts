import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { compile } from "../../../scripts/dictionaries/compile.ts";
import { GREEK_WORDS } from "../../../scripts/dictionaries/greek.ts";
import { countedWords, scowlWords } from "../../../scripts/dictionaries/packages.ts";
import { SOURCES } from "../../../scripts/dictionaries/sources.ts";
import { unpackLexicon, unpackSpelling } from "../../../server/hangman/dictionaries/format.ts";
import { openDictionary } from "../../../server/hangman/dictionaries/load.ts";
import { shippedLists } from "../../../server/hangman/lists/shipped.ts";
import { type Dictionary, letterCodesOf } from "../../../shared/games/hangman/words/dictionary.ts";
import { playableWord } from "../../../shared/games/hangman/words/entry-checks.ts";
import { plainLetters } from "../../../shared/games/hangman/words/letters.ts";
import type { Language } from "../../../shared/languages.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";

const MIN_LETTERS = 4;
const COMMON_RANKS = 10_000;

const hashOf = (text: string) => createHash("sha1").update(text).digest().readUInt32BE();
const mostSpoken = (language) => countedWords(language).spoken.slice(0, COMMON_RANKS);

const COMMON: Record<Language, () => string[]> = {
  en: () => [...scowlWords(10), ...scowlWords(20)],
  es: () => mostSpoken("es"),
  fr: () => mostSpoken("fr"),
  de: () => mostSpoken("de"),
  ru: () => sample("russian"),
  el: () => GREEK_WORDS,
};

/** A model-written list that no dictionary is built from, and that nothing was tuned on. */
export function sample(name: "friends" | "russian"): string[] {
  return readFileSync(new URL(`samples/${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}

/** The entries of a list that ships, which no dictionary is built from either. */
export function listed(name: string): string[] {
  return shippedLists()
    .get(name)
    .entries.map(({ word }) => word);
}

/** A language's common words of four or more letters. */
export function commonWords(language: Language = "en"): string[] {
  return [...new Set(COMMON[language]())].filter((word) => word.length >= MIN_LETTERS);
}

/**
 * A tenth of a language's words, and a dictionary and spelling model built without them. Words with the same `group`
 * go together. In English they are drawn from SCOWL alone.
 */
export function holdOut(
  language: Language,
  { tenth = 0, group = (word: string) => word } = {},
): { unknown: string[]; dictionary: Dictionary } {
  const { tiers, phraseWords } = SOURCES[language]();
  const fold = (word: string) => (/^[a-z]+$/.test(word) ? word : plainLetters(word));
  const isHeld = (word: string) => hashOf(group(fold(word))) % 10 === tenth;
  const held = new Set([...new Set(tiers.flatMap(({ words }) => words))].filter(isHeld));
  const drawnFrom = tiers.filter(({ kind }) => language !== "en" || kind === "word");
  const kept = tiers.map((tier) => ({ ...tier, words: tier.words.filter((word) => !held.has(word)) }));
  const { words, spelling } = compile(language, { tiers: kept, phraseWords });
  const lexicon = unpackLexicon(words, letterCodesOf(language));
  return {
    unknown: [...new Set(drawnFrom.flatMap(({ words }) => words))].filter(
      (word) => held.has(word) && word.length >= MIN_LETTERS && !(playableWord(word) instanceof Refusal),
    ),
    dictionary: openDictionary(language, { lexicon, spelling: unpackSpelling(spelling) }),
  };
}
