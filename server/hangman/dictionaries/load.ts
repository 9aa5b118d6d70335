import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Dictionary } from "../../../shared/games/hangman/words/dictionary.ts";
import type { Language } from "../../../shared/games/hangman/words/languages.ts";
import { threadModule } from "../../threads.ts";

const BUILDER = threadModule("server/hangman/dictionaries/builder");

const loaded = new Map<Language, Promise<Dictionary>>();

/** A language's dictionary. It is built once for the process, when first asked for, in a thread of its own. */
export function loadDictionary(language: Language): Promise<Dictionary> {
  const dictionary = loaded.get(language) ?? build(language);
  loaded.set(language, dictionary);
  return dictionary;
}

async function build(language: Language): Promise<Dictionary> {
  try {
    const [dictionary] = await once(startBuilder(language), "message");
    return dictionary;
  } catch (error) {
    loaded.delete(language);
    throw error;
  }
}

function startBuilder(language: Language): Worker {
  const options = { workerData: language, execArgv: [] };
  if (BUILDER.pathname.endsWith(".js")) return new Worker(BUILDER, options);
  // Run from the sources, a thread does not inherit the TypeScript loader.
  const url = JSON.stringify(BUILDER);
  return new Worker(`import("tsx/esm/api").then((tsx) => tsx.tsImport(${url}, ${url}))`, {
    ...options,
    eval: true,
  });
}
