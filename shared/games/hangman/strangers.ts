import { Refusal } from "../../refusal.ts";
import type { Entry } from "../../words/word-list.ts";
import type { Words } from "./words.ts";

const RUDE_WORD = new Refusal(
  "not_allowed",
  "rude_word",
  "That word could offend someone in a public room. Try another.",
);

/** Keeps a setter's own text from strangers. */
export function refuseWordInPublic({ word, hint }: Entry, words: Words): Refusal | undefined {
  if (hint)
    return new Refusal("not_allowed", "public_hint", "Public rooms have no hints. Set the word without one.");
  if (words.suitsStrangers(word)) return undefined;
  if (words.isRude(word)) return RUDE_WORD;
  return new Refusal(
    "not_allowed",
    "public_word_unknown",
    "In a public room, choose a word from the dictionary or the word lists.",
  );
}

/** A wrong word is shown to everyone, so it is free text too. The check must not depend on the word in play. */
export function refuseGuessInPublic(guess: string, words: Words): Refusal | undefined {
  if (words.suitsStrangers(guess)) return undefined;
  if (words.isRude(guess)) return RUDE_WORD;
  return new Refusal(
    "not_allowed",
    "public_guess_unknown",
    "In a public room, guess a word from the dictionary or the word lists.",
  );
}
