// The reader's rule: an odd line never silently becomes a word, and a line that could be a word is never silently
// dropped. A file becomes rows (text.ts, workbook.ts), the rows get columns (columns.ts), and then each row gets a
// fate (lines.ts).

import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import {
  type Choices,
  entriesOf,
  type FileFault,
  type Preview,
} from "../../../shared/games/hangman/words/reading.ts";
import type { Language } from "../../../shared/languages.ts";
import { yieldToMoves } from "../../threads.ts";
import { chooseColumns, findNames } from "./columns.ts";
import { linesOf } from "./lines.ts";
import { readingOf } from "./report.ts";
import { Job, Unreadable } from "./table.ts";
import { readText } from "./text.ts";
import { readWorkbook } from "./workbook.ts";

const WESTERN = "windows-1252";
const CODE_PAGES: Partial<Record<Language, string>> = { ru: "windows-1251", el: "windows-1253" };
const OTHER_CODE_PAGES = ["windows-1250", "windows-1254", "macintosh", "cp850", "koi8-u", "cp866", "utf-8"];
/** A byte-order mark, or the high bytes of two Latin, Greek or Cyrillic letters in a row. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: those bytes are control characters.
const UTF_16 = /^(\xff\xfe|\xfe\xff)|[\0\x03\x04][^\0][\0\x03\x04]/;
/** How documents and web pages begin, and the names that binary formats begin with. */
const DOCUMENT = /^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table|[uo]l)\b)/i;
const BINARY = /^(\x89PNG|\xff\xd8\xff|GIF8|\xd0\xcf|.\x8b)/;

yieldToMoves();

export interface ListFile {
  bytes: Uint8Array;
  maxEntries: number;
  choices: Choices;
}

/** Reads a word list as people save one. Each step takes linear time. */
export function readList({ bytes, maxEntries, choices }: ListFile): Preview | FileFault {
  try {
    return read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), new Job(choices, maxEntries));
  } catch (error) {
    if (error instanceof Unreadable) return error.fault;
    throw error;
  }
}

function read(bytes: Buffer, job: Job): Preview {
  const { language } = job.choices;
  const start = bytes.toString("latin1", 0, 200);
  const isWorkbook = start.startsWith("PK\x03\x04");
  const unicode = isWorkbook ? "utf-8" : UTF_16.test(start) ? "utf-16" : isUtf8(bytes) && "utf-8";
  const encoding = job.choices.encoding ?? (unicode || (CODE_PAGES[language ?? "en"] ?? WESTERN));
  if (!unicode && !language && !job.choices.encoding) job.remark("encoding");
  const text = isWorkbook ? "" : iconv.decode(bytes, encoding);
  const hasControls = text.slice(0, 1_000).split(/[^\P{Cc}\s\0]/u).length > 50;
  if (DOCUMENT.test(text.slice(0, 1_000)) || BINARY.test(start) || hasControls)
    throw new Unreadable("not_text");

  const table = isWorkbook ? readWorkbook(bytes, job) : readText(text, job);
  table.names ??= findNames(table, job);
  const layout = { ...chooseColumns(table, job), encoding };
  const lines = linesOf(table, layout, job);
  const headings = new Set(lines.filter(({ fate }) => fate === "heading").map(({ line }) => line));
  const top = table.rows.filter((row) => row === table.names || !row.role).slice(0, 7);
  return {
    reading: readingOf(lines, job.remarks, layout, table.names),
    remarks: job.remarks,
    layout: { ...layout, header: headings.has(top[0]?.line ?? 0) },
    lines,
    entries: entriesOf(lines),
    sample: top.map(({ cells }) => cells.slice(0, 12).map((cell) => cell.trim().slice(0, 60))),
    sheets: table.sheets ?? [],
    spellings: unicode ? [] : spellingsOf(bytes),
  };
}

function spellingsOf(bytes: Buffer): Preview["spellings"] {
  const at = bytes.findIndex((byte) => byte > 127);
  const words = bytes
    .toString("latin1", Math.max(0, at - 20), at + 2_000)
    .match(/[a-z]*[\x80-\xff][a-z\x80-\xff]*/gi);
  const sample = Buffer.from((words ?? []).slice(0, 4).join(", ").slice(0, 60), "latin1");
  return [WESTERN, ...Object.values(CODE_PAGES), ...OTHER_CODE_PAGES].map((encoding) => ({
    encoding,
    text: iconv.decode(sample, encoding),
  }));
}
