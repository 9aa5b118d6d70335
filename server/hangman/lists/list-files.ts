import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { getSystemErrorMap } from "node:util";
import { Failure } from "../../../shared/failure.ts";
import type { Choices, Preview } from "../../../shared/games/hangman/words/reading.ts";
import type { WordList } from "../../../shared/games/hangman/words/word-list.ts";
import { LANGUAGES, type Language } from "../../../shared/languages.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { plainLine } from "../../../shared/text.ts";
import { noWordsMessage, ReadingThread } from "../reader/thread.ts";

const MAX_FILE_ENTRIES = 500_000;
const MAX_FILE_MEGABYTES = 32;
const NOT_UNICODE = `is not Unicode, so its accents could be misread. Name its language with --language (${LANGUAGES.join(", ")}), or save it as UTF-8.`;

const thread = new ReadingThread({ heapMegabytes: 1024, timeMs: 300_000, maxWaiting: 100 });

type LoadedList = WordList & Pick<Preview, "reading" | "remarks">;

/** The lists in these files and folders, by name. A list from a later path replaces an earlier one. */
export async function loadListFiles(paths: string[], language?: Language): Promise<Map<string, LoadedList>> {
  const lists = new Map<string, LoadedList>();
  for (const [name, file] of paths.flatMap((path) => [...filesByName(path)])) {
    const list = await loadListFile(file, { language });
    if (list.remarks.some(({ kind }) => kind === "encoding")) throw new Failure(`${file} ${NOT_UNICODE}`);
    lists.set(name, list);
  }
  return lists;
}

/** One file's list, with what the reader understood of it. */
export async function loadListFile(file: string, choices: Choices = {}): Promise<LoadedList> {
  const [title, bytes] = [titleOf(file), readListBytes(file)];
  const preview = await thread.read({ bytes, maxEntries: MAX_FILE_ENTRIES, choices: { ...choices, title } });
  if (preview instanceof Refusal) throw new Failure(`${file}: ${preview.error.message}`);
  const { reading, remarks } = preview;
  if (reading.words.length === 0) throw new Failure(`${file}: ${noWordsMessage(reading)}`);
  return { title, entries: reading.words, reading, remarks };
}

export function readListBytes(file: string): Uint8Array<ArrayBuffer> {
  const stats = attempt(file, () => statSync(file));
  if (stats.isDirectory()) throw new Failure(`${file} is a folder: name one of the files in it.`);
  if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Failure(`${file}: A word list can be at most ${MAX_FILE_MEGABYTES} MB.`);
  }
  return attempt(file, () => readFileSync(file));
}

function filesByName(path: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const file of filesAt(path)) {
    const { name } = parse(file);
    if (files.has(name))
      throw new Failure(`Two files in ${path} would both be the list "${name}": rename one.`);
    files.set(name, file);
  }
  return files;
}

function filesAt(path: string): string[] {
  if (!attempt(path, () => statSync(path)).isDirectory()) return [path];
  const files = attempt(path, () => readdirSync(path))
    .filter((name) => !isLeftByAProgram(name))
    .sort()
    .map((name) => join(path, name))
    .filter((file) => attempt(file, () => statSync(file)).isFile());
  if (files.length === 0) throw new Failure(`The folder ${path} holds no word lists.`);
  return files;
}

/** Hidden files, editors' backups, Office's locks and Windows' folder settings. */
function isLeftByAProgram(name: string): boolean {
  return /^\.|^~\$|~$|^(thumbs\.db|desktop\.ini)$/i.test(name);
}

/** "data/first-words.txt" is "First words". */
export function titleOf(file: string): string {
  return plainLine(parse(file).name.replace(/[-_]/g, " ")).replace(/^./u, (first) => first.toUpperCase());
}

/** Turns the system's error about a path into a sentence. */
function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const errno = error instanceof Error && "errno" in error ? Number(error.errno) : 0;
    const [, cause] = getSystemErrorMap().get(errno) ?? [];
    if (!cause) throw error;
    throw new Failure(`Cannot read ${path}: ${cause}.`);
  }
}
