import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import {
  type Dictionary,
  type Lexicon,
  letterCodesOf,
} from "../../../shared/games/hangman/words/dictionary.ts";
import type { Spelling } from "../../../shared/games/hangman/words/spelling.ts";
import type { Language } from "../../../shared/languages.ts";
import { packagePath } from "../../package.ts";
import { type Part, unpackLexicon, unpackSpelling } from "./format.ts";

const dictionaries = new Map<Language, Dictionary>();

/** The process's dictionary of a language. Asking costs nothing: each of its files is read when it is first used. */
export function loadDictionary(language: Language): Dictionary {
  const dictionary = dictionaries.get(language) ?? openDictionary(language);
  dictionaries.set(language, dictionary);
  return dictionary;
}

/** A new dictionary, which reads from its files whichever parts it is not given. */
export function openDictionary(
  language: Language,
  { lexicon, spelling }: { lexicon?: Lexicon; spelling?: Spelling } = {},
): Dictionary {
  const codes = letterCodesOf(language);
  const read = (part: Part): Uint8Array => brotliDecompressSync(readFileSync(dictionaryFile(language, part)));
  return {
    language,
    codes,
    get lexicon() {
      lexicon ??= unpackLexicon(read("words"), codes);
      return lexicon;
    },
    get spelling() {
      spelling ??= unpackSpelling(read("spelling"));
      return spelling;
    },
  };
}

/** Where `npm run build` puts a part of a dictionary. */
export function dictionaryFile(language: Language, part: Part): string {
  return packagePath("dist", "dictionaries", `${language}-${part}.br`);
}
