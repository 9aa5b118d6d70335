import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refusals.ts";
import type { Words } from "./supplies.ts";
import type { Entry } from "./words/word-list.ts";

/** Keeps a setter's own text from strangers. */
export function refuseWordInPublic({ word, hint }: Entry, words: Words): Refusal | undefined {
  if (hint) return refuse("public_hint");
  if (words.suitsStrangers(word)) return undefined;
  if (words.isRude(word)) return refuse("rude_word");
  return refuse("public_word_unknown");
}

/** A wrong word is shown to everyone, so it is free text too. The check must not depend on the word in play. */
export function refuseGuessInPublic(guess: string, words: Words): Refusal | undefined {
  if (words.suitsStrangers(guess)) return undefined;
  if (words.isRude(guess)) return refuse("rude_word");
  return refuse("public_guess_unknown");
}
