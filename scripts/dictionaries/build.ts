// Builds every language's dictionary. scripts/ready.js runs it when it, or anything that it imports, has changed.
import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { Part } from "../../server/hangman/dictionaries/format.ts";
import { dictionaryFile } from "../../server/hangman/dictionaries/load.ts";
import { packagePath } from "../../server/package.ts";
import { LANGUAGES, type Language } from "../../shared/languages.ts";
import { compile } from "./compile.ts";
import { licences } from "./packages.ts";
import { SOURCES } from "./sources.ts";

/** Higher qualities save little, and make a first `npm start` wait much longer. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

async function save(language: Language, part: Part, bytes: Uint8Array): Promise<void> {
  await writeFile(dictionaryFile(language, part), await promisify(brotliCompress)(bytes, QUALITY));
}

await writeFile(packagePath("dist", "dictionaries", "licences.md"), licences());
await Promise.all(
  LANGUAGES.flatMap((language) => {
    const { words, spelling } = compile(language, SOURCES[language]());
    return [save(language, "words", words), save(language, "spelling", spelling)];
  }),
);
