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

export const FLAW_MESSAGES = {
  too_long: `A word can have at most ${MAX_WORD_LENGTH} characters.`,
  underscore: "A word cannot have an underscore, which would look like a blank.",
  symbol: "A word can have only letters, digits, spaces and punctuation.",
  no_key: "A word can have only Latin, Cyrillic or Greek letters that have a key.",
  too_few_letters: `A word needs at least ${MIN_LETTERS} letters.`,
  too_many_letters: `A word can have at most ${MAX_LETTERS} letters.`,
  mixed_alphabets: "A word must keep to one alphabet.",
};

/** Why a word cannot be played. */
export type Flaw = keyof typeof FLAW_MESSAGES;

/** A word or phrase as it will be played, or the reason why it cannot be. The reason never quotes the word. */
export function playableWord(text: string): PlayableWord | Refusal {
  const checked = check(text);
  return typeof checked === "string" ? new Refusal("invalid", checked, FLAW_MESSAGES[checked]) : checked;
}

export function flawOf(text: string): Flaw | undefined {
  const checked = check(text);
  return typeof checked === "string" ? checked : undefined;
}

function check(text: string): PlayableWord | Flaw {
  const line = text.trim().replace(/\p{Zs}+/gu, " ");
  const word = line.length <= MAX_TYPED_LENGTH ? line.normalize("NFC") : line;
  if (lengthOf(word) > MAX_WORD_LENGTH) return "too_long";
  if (/\p{Pc}/u.test(word)) return "underscore";

  const cells = cellsOf(word);
  if (!cells.every((cell) => isLetter(cell) || SHOWN_FROM_THE_START.test(cell))) return "symbol";
  const scripts = cells.filter(isLetter).map(scriptOf);
  if (scripts.includes(undefined)) return "no_key";
  const [script] = scripts;
  if (!script || scripts.length < MIN_LETTERS) return "too_few_letters";
  if (scripts.length > MAX_LETTERS) return "too_many_letters";
  return scripts.every((other) => other === script) ? { word, script } : "mixed_alphabets";
}
