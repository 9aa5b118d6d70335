import { Refusal } from "../../../shared/refusal.ts";
import type { Reading } from "../../../shared/words/word-list.ts";
import { decode } from "./decode.ts";
import { collectEntries } from "./entries.ts";
import { isJson, readJson } from "./json.ts";
import { linesOf } from "./lines.ts";
import { Notes } from "./notes.ts";
import { readTable } from "./table.ts";
import { readTypedList } from "./typed-list.ts";

/** Room for JSON, where each field of an entry has a key, a value and perhaps a line. */
const MAX_PARTS_PER_ENTRY = 16;

/**
 * Reads a word list as people save one: bytes to text, text to lines, lines to drafts by their layout, and
 * drafts to entries. Strangers' uploads come through here, so every step takes linear time on any input.
 * Duplicates and skipped entries count towards `maxEntries`.
 */
export function readWordList(bytes: Uint8Array, maxEntries: number): Reading | Refusal {
  const notes = new Notes();
  const text = decode(bytes, notes);
  if (text instanceof Refusal) return text;

  const maxParts = maxEntries * MAX_PARTS_PER_ENTRY;
  const lines = linesOf(text, maxParts, notes);
  const json = isJson(lines);
  if (lines.length >= (json ? maxParts : 2 * maxEntries)) return tooLong(maxEntries);

  const drafts = json
    ? readJson(lines, maxParts, notes)
    : (readTable(lines, notes) ?? readTypedList(lines, notes));
  if (drafts instanceof Refusal) return drafts;
  if (drafts.length > maxEntries) return tooLong(maxEntries);

  const reading = collectEntries(drafts, notes);
  if (reading.words.length > 0) return reading;
  const [first] = reading.skipped;
  const cause = first ? ` that can be played. Line ${first.line}: ${first.reason}` : ".";
  return new Refusal("invalid", `The file holds no words${cause}`);
}

function tooLong(maxEntries: number): Refusal {
  const limit = maxEntries.toLocaleString("en");
  return new Refusal("invalid", `A list can have at most ${limit} entries. Split it into shorter ones.`);
}
