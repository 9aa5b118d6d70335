// Bytes to text, text to rows, a choice of columns, and rows to entries. Each step takes linear time.
import {
  type Choices,
  type FileFault,
  LEGACY_ENCODINGS,
  type Preview,
} from "../../../shared/words/reading.ts";
import { decode } from "./decode.ts";
import { Notes, Unreadable } from "./notes.ts";
import { readRows } from "./rows.ts";
import { tableOf } from "./text.ts";
import { readWorkbook } from "./workbook.ts";

export interface ListFile {
  bytes: Uint8Array;
  /** Duplicates and skipped entries count towards it. */
  maxEntries: number;
  choices: Choices;
}

/** Reads a word list as people save one. */
export async function readList({ bytes, maxEntries, choices }: ListFile): Promise<Preview | FileFault> {
  const job = { choices, maxEntries, notes: new Notes() };
  const { text, encoding, type } = decode(bytes, choices.encoding);
  try {
    if (/\/zip$|spreadsheetml/.test(type)) {
      const { table, sheet, sheets } = await readWorkbook(bytes, job);
      return { ...readRows(table, job, { sheet }), sheets };
    }
    // A list that begins "BMW" has the type of a picture, but no picture is whole as text.
    const isDamaged = text.includes("\ufffd");
    if (isDamaged && !type.startsWith("text/")) return "not_text";
    if (!choices.encoding && (isDamaged || LEGACY_ENCODINGS.includes(encoding))) job.notes.add("encoding");
    return readRows(tableOf(text, job), job, { encoding });
  } catch (error) {
    if (error instanceof Unreadable) return error.fault;
    throw error;
  }
}
