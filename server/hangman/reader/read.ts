import iconv from "iconv-lite";
import { chardet } from "jschardet";
import {
  type Choices,
  type FileFault,
  isDoubt,
  type Preview,
} from "../../../shared/games/hangman/words/reading.ts";
import { chooseColumns } from "./columns.ts";
import { entriesOf, pairsOf } from "./entries.ts";
import { splitHeadings } from "./headings.ts";
import { Job, Unreadable } from "./job.ts";
import { notesOf } from "./messages.ts";
import { readText } from "./text.ts";
import { remarkOnTyping } from "./typed.ts";
import { readWorkbook } from "./workbook.ts";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];
const WINDOWS = ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254"];
const OTHERS = ["iso-8859-2", "iso-8859-9", "koi8-r", "koi8-u", "cp866", "macroman"];

export interface ListFile {
  bytes: Uint8Array;
  maxEntries: number;
  choices: Choices;
}

/** Reads a word list as people save one. Each step takes linear time. */
export async function readList({ bytes, maxEntries, choices }: ListFile): Promise<Preview | FileFault> {
  try {
    return await read(bytes, new Job(choices, maxEntries));
  } catch (error) {
    if (error instanceof Unreadable) return error.fault;
    throw error;
  }
}

async function read(bytes: Uint8Array, job: Job): Promise<Preview> {
  const { text, encoding, type } = decode(bytes, job.choices.encoding);
  const isWorkbook = /\/zip$|spreadsheetml/.test(type);
  const isGuessed = !isWorkbook && (text.includes("\ufffd") || !/^(utf|ascii)/.test(encoding));
  if (isGuessed && !job.choices.encoding) {
    // A list that begins "BMW" has the type of a picture too, but it is whole as text.
    if (!type.startsWith("text/")) throw new Unreadable("not_text");
    job.note("encoding");
  }
  const table = isWorkbook ? await readWorkbook(bytes, job) : readText(text, job);
  const { header, body } = splitHeadings(table, job);
  if (table.kind === "typed") remarkOnTyping(body, job);
  const layout = { ...chooseColumns(table, header, body, job), encoding };
  const { entries, ...found } = entriesOf(pairsOf(header, body, layout, job), table, job);

  const { remarks } = job;
  const reading = {
    ...found,
    notes: notesOf(remarks, layout),
    ...(remarks.some(isDoubt) && { unsure: true as const }),
  };
  const top = [header ?? [], body.slice(0, 6)].flat();
  const sample = top.map(({ cells }) => cells.slice(0, 12).map((cell) => cell.trim().slice(0, 60)));
  return { reading, remarks, layout, entries, sample, sheets: table.sheets ?? [] };
}

function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string; type: string } {
  const includeEncodings = [...UNICODE, ...WINDOWS, ...OTHERS];
  const found = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  const encoding = (chosen ?? found.encoding ?? "utf-8").toLowerCase().replace(/-sig$/, "");
  return { text: iconv.decode(bytes, encoding), encoding, type: found.mimeType ?? "" };
}
