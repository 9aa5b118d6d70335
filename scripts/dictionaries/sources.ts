import type { EntryKind } from "../../shared/games/hangman/words/dictionary.ts";
import type { Language, WordLanguage } from "../../shared/languages.ts";
import type { Sources, Tier } from "./compile.ts";
import { GREEK_WORDS } from "./greek.ts";
import { countedWords, germanNouns, headwords, scowlWords } from "./packages.ts";

/** SCOWL's levels, from its commonest words to its rarest, with the commonness given to each. */
const SCOWL_COMMONNESS = { 10: 200, 20: 150, 35: 12, 40: 8, 50: 3, 55: 2, 60: 2, 70: 1 };

/** Among ranked words, the commonness halves past this rank, and again each time that the rank doubles. */
const FIRST_BAND = { words: 4000, phraseWords: 4 };

const PHRASE_WORDS = 4096;

/** How many of the commonest English words the German dictionary has. */
const BORROWED_WORDS = 32_000;

/** In English subtitles, even a misspelling as common as "alot" ranks lower than this. */
const WELL_SPELT_RANKS = 20_000;

/** A word that ranks this many times lower than it does in English is taken for English. */
const QUOTED_RARITY = 2;

/** What each language's dictionary is made from. NOTICE.md credits the packages. */
export const SOURCES: Record<Language, () => Sources> = {
  en: english,
  es: () => counted("es", headwords("es")),
  fr: () => counted("fr", headwords("fr")),
  de: german,
  ru: () => uncounted(Object.values(headwords("ru")).flat()),
  el: () => uncounted(GREEK_WORDS),
};

/** SCOWL has the words and many names. The counted words add slang and brands, and tell which names are famous. */
function english(): Sources {
  const { spoken, written } = countedWords("en");
  const { words, names } = headwords("en");
  const contractions = words.filter((word) => /'(?!s$)/.test(word));
  const levels = Object.entries(SCOWL_COMMONNESS);
  const tiers: Tier[] = [
    ...levels.map(
      ([level, commonness]): Tier => ({ words: scowlWords(Number(level)), commonness, kind: "word" }),
    ),
    { words: [...names, ...contractions], commonness: 4, kind: "name" },
    ...ranked(spoken, 60, "unverified"),
    ...ranked(written, 40, "name"),
    { words: spoken.slice(0, WELL_SPELT_RANKS), commonness: 1, kind: "name" },
  ];
  return { tiers, phraseWords: phraseWordsOf(spoken) };
}

/** Players of German mostly set nouns. They also set English words and titles, and write ä, ö and ü as ae, oe and ue. */
function german(): Sources {
  const nouns = germanNouns();
  const listed = new Set(nouns.map((noun) => noun.toLowerCase()));
  const spokenNouns = countedWords("de").spoken.filter((word) => listed.has(word));
  const { tiers, phraseWords } = counted("de", { words: nouns, names: [] });
  const own = [...tiers, ...ranked(spokenNouns, 150, "word")];
  const respelt = own.map(
    ({ words, commonness }): Tier => ({
      words: words.filter((word) => /[äöü]/i.test(word)).map(withoutUmlauts),
      commonness: commonness * 0.3,
      kind: "unverified",
    }),
  );
  const english = countedWords("en").spoken.slice(0, BORROWED_WORDS);
  return {
    tiers: [...own, ...respelt, ...ranked(english, 15, "unverified")],
    phraseWords: [...phraseWords, ...phraseWordsOf(english, 0.2)],
  };
}

function withoutUmlauts(word: string): string {
  return word.normalize("NFD").replaceAll("\u0308", "e").normalize("NFC");
}

/** The counted words supply the inflected forms, but a person is likelier to set a headword. */
function counted(language: WordLanguage, { words, names }: { words: string[]; names: string[] }): Sources {
  const { spoken, written } = countedWords(language);
  const listed = new Set(words.map((word) => word.toLowerCase()));
  const isHeadword = (word: string): boolean => listed.has(word);
  const englishRanks = new Map(countedWords("en").spoken.map((word, rank) => [word, rank]));
  // Films and articles quote English. A borrowed word, unlike a quoted one, is about as common as it is in English.
  const isNative = (word: string, rank: number): boolean =>
    rank < FIRST_BAND.words ||
    rank < QUOTED_RARITY * (englishRanks.get(word) ?? Infinity) ||
    isHeadword(word.replace(/s$/, ""));
  const tiers: Tier[] = [
    { words, commonness: 2, kind: "word" },
    { words: names, commonness: 1, kind: "name" },
    ...ranked(spoken.filter(isHeadword), 100, "word"),
    ...ranked(written.filter(isHeadword), 40, "word"),
    ...ranked(spoken.filter(isNative), 40, "word"),
    ...ranked(written.filter(isNative), 10, "word"),
  ];
  return { tiers, phraseWords: phraseWordsOf(spoken) };
}

/** For the bots alone: with no inflected forms, it could not judge a spelling. */
function uncounted(words: string[]): Sources {
  return { tiers: [{ words, commonness: 1, kind: "unverified" }], phraseWords: [] };
}

function phraseWordsOf(spoken: string[], commonness = 1): Tier[] {
  return ranked(spoken.slice(0, PHRASE_WORDS), commonness, "unverified", FIRST_BAND.phraseWords);
}

/** Tiers of words that are given commonest first. */
function ranked(words: string[], commonness: number, kind: EntryKind, band = FIRST_BAND.words): Tier[] {
  const tiers: Tier[] = [];
  for (let from = 0, to = band; from < words.length; from = to, to *= 2) {
    tiers.push({ words: words.slice(from, to), commonness: (commonness * band) / to, kind });
  }
  return tiers;
}
