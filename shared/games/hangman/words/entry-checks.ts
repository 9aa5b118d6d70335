import type { Refusal } from "../../../protocol/refusal.ts";
import { refuse } from "../../../protocol/refusals.ts";
import { checkWord, type Flaw, flawOf, type PlayableWord } from "./playable.ts";

/** Why an entry of a list cannot be played. */
export type EntryFlaw = Flaw | "missing" | "garbled";

/** A lost character, or UTF-8 that was once opened as Windows-1252 and saved so: "Ã©" for "é". */
export const GARBLED = /\ufffd|[ÂÃ][\u0080-\u009f¡-ª¬-º¼-¿€‚„†‡ˆ‰Š‹Œ˜™šœŸ]|â€/;

export function entryFlawOf(word: string): EntryFlaw | undefined {
  if (!word.trim()) return "missing";
  return GARBLED.test(word) ? "garbled" : flawOf(word);
}

export function entryFlawMessage(flaw: EntryFlaw): string {
  if (flaw === "missing") return "The word is missing.";
  return flaw === "garbled" ? "Its letters are garbled. Type the word again." : refuse(flaw).error.message;
}

/**
 * Finds the playable words that a list repeats, in another letter case, spacing or Unicode form. Accents always
 * count, since "año" and "ano" are two words.
 */
export class Repeats<Place> {
  readonly #places = new Map<string, Place>();

  /** Where the word first stood. If it is new, that is `place` from now on. */
  firstPlace(word: string, place: Place): Place {
    const spelling = word.normalize("NFC").replace(/\s/g, "").replaceAll("’", "'");
    const lower = spelling.toLowerCase().replaceAll("i\u0307", "i");
    const first = this.#places.get(lower) ?? this.#places.get(spelling) ?? place;
    this.#places.set(lower, first);
    // "STRASSE" repeats "Straße", but "Masse" is not "Maße".
    if (lower.includes("ß")) this.#places.set(spelling.toUpperCase(), first);
    return first;
  }
}

/** A word or phrase as it will be played, or the reason why it cannot be. The reason never quotes the word. */
export function playableWord(text: string): PlayableWord | Refusal {
  const checked = checkWord(text);
  return typeof checked === "string" ? refuse(checked) : checked;
}
