import {
  lengthOf,
  MAX_TYPED_LENGTH,
  MAX_WORD_LENGTH,
  MAX_WORD_LETTERS,
  MIN_WORD_LETTERS,
} from "../../../text.ts";
import { cellsOf, isLetter, type Script, scriptOf } from "./letters.ts";

const SHOWN_FROM_THE_START = /^[ \p{Nd}\p{P}\u02bc]$/u;

export interface PlayableWord {
  word: string;
  script: Script;
}

/** Why a word cannot be played. Each is a refusal's reason. */
export type Flaw =
  | "too_long"
  | "underscore"
  | "symbol"
  | "no_key"
  | "too_few_letters"
  | "too_many_letters"
  | "mixed_alphabets";

export function flawOf(text: string): Flaw | undefined {
  const checked = checkWord(text);
  return typeof checked === "string" ? checked : undefined;
}

/** A word or phrase as it will be played, or its flaw. */
export function checkWord(text: string): PlayableWord | Flaw {
  const line = text.trim().replace(/\p{Zs}+/gu, " ");
  const word = line.length <= MAX_TYPED_LENGTH ? line.normalize("NFC") : line;
  if (lengthOf(word) > MAX_WORD_LENGTH) return "too_long";
  if (/\p{Pc}/u.test(word)) return "underscore";

  const cells = cellsOf(word);
  if (!cells.every((cell) => isLetter(cell) || SHOWN_FROM_THE_START.test(cell))) return "symbol";
  const scripts = cells.filter(isLetter).map(scriptOf);
  if (scripts.includes(undefined)) return "no_key";
  const [script] = scripts;
  if (!script || scripts.length < MIN_WORD_LETTERS) return "too_few_letters";
  if (scripts.length > MAX_WORD_LETTERS) return "too_many_letters";
  return scripts.every((other) => other === script) ? { word, script } : "mixed_alphabets";
}
