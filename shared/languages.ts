export const LANGUAGES = ["en", "es", "fr", "de", "ru", "el"] as const;

/** A language that Hangman can be played in. Each has its own keyboard. */
export type Language = (typeof LANGUAGES)[number];

/** The languages that also have a spelling check, lists by topic, a daily word and public rooms. */
export const WORD_LANGUAGES = ["en", "es", "fr", "de"] as const satisfies readonly Language[];

export type WordLanguage = (typeof WORD_LANGUAGES)[number];

/** Whether a language has more than a keyboard, a bot and one list. */
export function hasWords(language: Language): language is WordLanguage {
  return WORD_LANGUAGES.some((other) => other === language);
}

/** The languages that the page is written in, its own first. Each of the others has a catalogue. */
export const PAGE_LANGUAGES = ["en", "es", "fr", "de"] as const;

export type PageLanguage = (typeof PAGE_LANGUAGES)[number];

export function asPageLanguage(code: unknown): PageLanguage | undefined {
  return PAGE_LANGUAGES.find((language) => language === code);
}

/** Stands for the language in the built page, until a copy is made for each. */
export const LANGUAGE_MARK = "__language__";

/** Holds a visitor's choice. It is a cookie so that the server can send the right page at once. */
export const LANGUAGE_COOKIE = { name: "parlour-language", lifeSeconds: 365 * 24 * 60 * 60 };
