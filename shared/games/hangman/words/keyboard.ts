import type { Language } from "../../../languages.ts";
import { ALPHABETS, isLetter, lettersOf, plainSpelling, type Script, scriptOf } from "./letters.ts";
import type { Entry } from "./word-list.ts";

/** The options that decide which letters are told apart. A Hangman room's options and its view both have them. */
export interface Lettering {
  language?: Language | undefined;
  exact?: boolean | undefined;
}

interface Alphabet {
  script: Script;
  /** Every key in order, when accents count. */
  keys: string;
}

const LATIN = ALPHABETS.latin.join("");
const PLAIN_KEY = /^[a-z]$/;

const OWN_ALPHABETS: Record<Language, Alphabet> = {
  en: { script: "latin", keys: LATIN },
  es: { script: "latin", keys: "abcdefghijklmnñopqrstuvwxyzáéíóúü" },
  fr: { script: "latin", keys: `${LATIN}àâçéèêëîïôùûü` },
  de: { script: "latin", keys: `${LATIN}äöüß` },
  ru: { script: "cyrillic", keys: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя" },
  el: { script: "greek", keys: `${ALPHABETS.greek.join("")}άέήίόύώϊϋΐΰ` },
};

/** Whose alphabet a word gets when the room's language has another script. */
const LANGUAGE_OF_SCRIPT: Record<Script, Language> = { latin: "en", cyrillic: "ru", greek: "el" };

/**
 * Keys for a single word that the alphabet cannot spell. They join a whole set at a time, in this order, so that the
 * keyboard does not tell which of them the word holds.
 */
const EXTRA_KEYS: Record<Script, string[]> = {
  latin: ["àáâãäåçèéêëìíîïñòóôõöøùúûüýÿß", "āăąćčďđēėęěğģīįķĺļľłńņňōőŕřśşșšţțťūůűųźżž"],
  cyrillic: ["ґѓђєѕіїјљњћќўџ"],
  greek: [],
};

const EXACT_KEYS = new Set([
  ...Object.values(OWN_ALPHABETS).flatMap(({ keys }) => [...keys]),
  ...Object.values(EXTRA_KEYS).flatMap((sets) => [...sets.join("")]),
]);

/** A letter as it is typed in a whole word. Unless accents count, é is "e" and ß is "ss". */
export function typedSpelling(letter: string, { language, exact }: Lettering): string {
  if (PLAIN_KEY.test(letter)) return letter;
  const key = letter.toLowerCase().normalize("NFC").charAt(0);
  const isOwnKey = exact ? EXACT_KEYS.has(key) : language === "es" && key === "ñ";
  return isOwnKey ? key : plainSpelling(letter);
}

/** The text's letters alone, as they are typed: "Star-fruit" is "starfruit". */
export function typedLetters(text: string, lettering: Lettering): string {
  return lettersOf(text)
    .map((letter) => typedSpelling(letter, lettering))
    .join("");
}

/** The key that reveals a letter. */
export function keyOf(letter: string, lettering: Lettering): string {
  return typedSpelling(letter, lettering).charAt(0);
}

/** The keys of the room's own alphabet, or of the script's if that is another, in order. */
export function alphabetOf(lettering: Lettering, script?: Script): string[] {
  const own = OWN_ALPHABETS[lettering.language ?? "en"];
  const { keys } = !script || script === own.script ? own : OWN_ALPHABETS[LANGUAGE_OF_SCRIPT[script]];
  return distinctKeys(keys, lettering);
}

/** The keys on offer for a word by itself. Between them they reveal all of it. */
export function keyboardFor(word: string, script: Script, lettering: Lettering): readonly string[] {
  if (!lettering.language && !lettering.exact) return ALPHABETS[script];
  const needed = lettersOf(word).map((letter) => keyOf(letter, lettering));
  const keys = new Set(alphabetOf(lettering, script));
  for (const extras of EXTRA_KEYS[script]) {
    if (needed.every((key) => keys.has(key))) break;
    for (const key of distinctKeys(extras, lettering)) keys.add(key);
  }
  return [...keys];
}

/** The keys on offer for the word in play. `listKeys` is what `keysBeyondAlphabet` gave for its list. */
export function keysOf(
  { word, script, listKeys }: { word: string; script: Script; listKeys?: string | undefined },
  lettering: Lettering,
): readonly string[] {
  return listKeys ? [...alphabetOf(lettering, script), ...listKeys] : keyboardFor(word, script, lettering);
}

const lettersByList = new WeakMap<readonly Entry[], string[]>();

/** The keys that a list needs and the alphabet lacks. Every word of the list gets them all, so they give none away. */
export function keysBeyondAlphabet(entries: readonly Entry[], script: Script, lettering: Lettering): string {
  if (!lettering.language && !lettering.exact) return "";
  const letters = lettersByList.get(entries) ?? distinctLetters(entries);
  lettersByList.set(entries, letters);
  const alphabet = alphabetOf(lettering, script);
  const needed = letters.flatMap((letter) => (scriptOf(letter) === script ? keyOf(letter, lettering) : []));
  return [...new Set(needed)]
    .filter((key) => !alphabet.includes(key))
    .sort()
    .join("");
}

function distinctLetters(entries: readonly Entry[]): string[] {
  const text = entries.map(({ word }) => word).join(" ");
  // Every Latin alphabet has the plain letters, and most of a long list is made of them.
  return [...new Set(text.normalize("NFC").replace(/[ -~]+/g, ""))].filter(isLetter);
}

/** Those of the keys that the room tells apart from a plain one. */
function distinctKeys(keys: string, lettering: Lettering): string[] {
  return [...keys].filter((key) => keyOf(key, lettering) === key);
}
