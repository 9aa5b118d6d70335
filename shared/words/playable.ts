import { Refusal } from "../refusal.ts";
import { lengthOf } from "../text.ts";
import { cellsOf, isLetter, type Script, scriptOf } from "./letters.ts";

const MIN_LETTERS = 2;
const MAX_LETTERS = 40;
export const MAX_WORD_LENGTH = 60;

/** The longest word with its accents typed apart. Longer text is never normalised, which can take quadratic time. */
export const MAX_TYPED_LENGTH = 4 * MAX_WORD_LENGTH;

const SHOWN_FROM_THE_START = /^[ \p{Nd}\p{P}\u02bc]$/u;

export interface PlayableWord {
  word: string;
  script: Script;
}

/** A word or phrase as it will be played, or the reason why it cannot be. The reason never quotes the word. */
export function playableWord(text: string): PlayableWord | Refusal {
  const line = text.trim().replace(/\p{Zs}+/gu, " ");
  const word = line.length <= MAX_TYPED_LENGTH ? line.normalize("NFC") : line;
  if (lengthOf(word) > MAX_WORD_LENGTH) return unplayable(`can have at most ${MAX_WORD_LENGTH} characters`);
  if (/\p{Pc}/u.test(word)) return unplayable("cannot have an underscore, which would look like a blank");

  const cells = cellsOf(word);
  if (!cells.every((cell) => isLetter(cell) || SHOWN_FROM_THE_START.test(cell))) {
    return unplayable("can have only letters, digits, spaces and punctuation");
  }
  const scripts = cells.filter(isLetter).map(scriptOf);
  if (scripts.includes(undefined))
    return unplayable("can have only Latin, Cyrillic or Greek letters that have a key");
  const [script] = scripts;
  if (!script || scripts.length < MIN_LETTERS) return unplayable(`needs at least ${MIN_LETTERS} letters`);
  if (scripts.length > MAX_LETTERS) return unplayable(`can have at most ${MAX_LETTERS} letters`);
  if (scripts.some((other) => other !== script)) return unplayable("must keep to one alphabet");
  return { word, script };
}

/** A refusal that finishes the sentence "A word…". */
function unplayable(reason: string): Refusal {
  return new Refusal("invalid", `A word ${reason}.`);
}
