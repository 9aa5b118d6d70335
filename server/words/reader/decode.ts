import { isUtf8 } from "node:buffer";
import { Refusal } from "../../../shared/refusal.ts";
import { decodeCodePage } from "./code-page.ts";
import { most } from "./draft.ts";
import type { Notes } from "./notes.ts";

const SAMPLE_LENGTH = 4_096;
const SAVE_AS_CSV =
  'In your spreadsheet choose File, Save As, "CSV UTF-8", or save a document as plain text, and use that file.';

/** How files that are not plain text begin, read as Latin-1. */
const SIGNATURES: [starts: string[], kind: string][] = [
  [["PK\x03\x04", "\xd0\xcf\x11\xe0"], "a workbook or a document"],
  [["%PDF"], "a PDF"],
  [["{\\rtf"], "a rich-text document"],
  [["\x89PNG", "\xff\xd8\xff", "GIF8"], "a picture"],
  [["\x1f\x8b"], "a compressed archive"],
];

/** The file's text, in whatever encoding it was saved. */
export function decode(bytes: Uint8Array, notes: Notes): string | Refusal {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const [, kind] = SIGNATURES.find(([starts]) => starts.some((start) => head.startsWith(start))) ?? [];
  if (kind) return notText(kind);

  const utf16 = utf16Label(bytes, head);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytes(bytes, notes);
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (isBinary(sample)) return notText("a binary file");
  return /^<(\?xml|!doctype|html|table|[uo]l)\b/i.test(sample.trimStart())
    ? notText("a web page or XML")
    : text;
}

function notText(kind: string): Refusal {
  return new Refusal("invalid", `This is ${kind}, not a list in plain text. ${SAVE_AS_CSV}`);
}

/** Without a byte-order mark, UTF-16 shows in every other byte being tiny, in all of the playable scripts. */
function utf16Label(bytes: Uint8Array, head: string): string | undefined {
  if (head.startsWith("\xff\xfe")) return "utf-16le";
  if (head.startsWith("\xfe\xff")) return "utf-16be";
  const sample = [...bytes.subarray(0, SAMPLE_LENGTH)];
  const [even, odd] = [0, 1].map((side) =>
    most(
      sample.filter((_, index) => index % 2 === side),
      (byte) => byte <= 4,
    ),
  );
  if (even === odd) return undefined;
  return odd ? "utf-16le" : "utf-16be";
}

function decodeBytes(bytes: Uint8Array, notes: Notes): string {
  const utf8 = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return utf8;
  const beyondAscii = utf8.replace(/\p{ASCII}+/gu, "").slice(0, SAMPLE_LENGTH);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb;
  if (isMarkedUtf8 || most([...beyondAscii], (character) => character !== "\ufffd")) {
    notes.add("The file is UTF-8, but some of its characters are damaged.");
    return utf8;
  }
  const { text, name } = decodeCodePage(bytes);
  notes.add(`The file is not UTF-8, so it was read as ${name}. If letters look wrong, save it as UTF-8.`);
  return text;
}

/** A stray control character, or padding at the ends of lines, does not make a file binary. */
function isBinary(sample: string): boolean {
  const controls = sample.match(/[^\P{Cc}\s](?![\0\r\n[]|$)/gu)?.length ?? 0;
  return sample.startsWith("\0") || controls > Math.max(1, sample.length / 50);
}
