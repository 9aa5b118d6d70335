import { FLAW_MESSAGES, type Flaw, flawOf } from "./playable.ts";

/** Why an entry of a list cannot be played. */
export type EntryFlaw = Flaw | "missing" | "garbled";

/** A lost character, or UTF-8 that was once opened as Windows-1252 and saved so: "Ã©" for "é". */
export const GARBLED = /\ufffd|[ÂÃ][\u0080-\u009f¡-ª¬-º¼-¿]/;

export function entryFlawOf(word: string): EntryFlaw | undefined {
  if (!word.trim()) return "missing";
  return GARBLED.test(word) ? "garbled" : flawOf(word);
}

export function entryFlawMessage(flaw: EntryFlaw): string {
  if (flaw === "missing") return "The word is missing.";
  return flaw === "garbled" ? "Its letters are garbled. Type the word again." : FLAW_MESSAGES[flaw];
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
