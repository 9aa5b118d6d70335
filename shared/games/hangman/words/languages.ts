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
