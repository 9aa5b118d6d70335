// The hard guesser's thread, for every language.
import type { Sight } from "../../shared/games/hangman/bot/board.ts";
import { type Analysis, analyse } from "../../shared/games/hangman/bot/guesser.ts";
import type { Dictionary, Lexicon } from "../../shared/games/hangman/words/dictionary.ts";
import type { Language } from "../../shared/languages.ts";
import { yieldToMoves } from "../threads.ts";
import { openDictionary } from "./dictionaries/load.ts";

export interface Question {
  sight: Sight;
  language: Language;
  /** The main thread's, in shared memory. */
  lexicon?: Lexicon;
}

yieldToMoves();

const dictionaries = new Map<Language, Dictionary>();

/** Undefined until this thread has been handed the language's lexicon. */
export function think({ sight, language, lexicon }: Question): Analysis | undefined {
  if (lexicon && !dictionaries.has(language))
    dictionaries.set(language, openDictionary(language, { lexicon }));
  const dictionary = dictionaries.get(language);
  return dictionary && analyse(sight, dictionary);
}
