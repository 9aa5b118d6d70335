// A thread that builds one language's dictionary, hands it over, and ends.
import { parentPort, workerData } from "node:worker_threads";
import { z } from "zod";
import { compile } from "../../../shared/games/hangman/words/compile.ts";
import { LANGUAGES } from "../../../shared/games/hangman/words/languages.ts";
import { SOURCES } from "./sources.ts";

const language = z.enum(LANGUAGES).parse(workerData);
const dictionary = compile(language, SOURCES[language]());
const tables = [dictionary.spelling.steps, ...[...dictionary.shelves.values()].flatMap(Object.values)];
parentPort?.postMessage(
  dictionary,
  tables.map(({ buffer }) => buffer),
);
