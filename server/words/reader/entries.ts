import { stripVTControlCharacters } from "node:util";
import { Refusal } from "../../../shared/refusal.ts";
import { lengthOf, MAX_HINT_LENGTH, plainLine } from "../../../shared/text.ts";
import { type PlayableWord, playableWord } from "../../../shared/words/playable.ts";
import type { Entry, Reading } from "../../../shared/words/word-list.ts";
import type { Draft } from "./draft.ts";
import type { Notes } from "./notes.ts";

/** Far more than any word or hint. Normalising takes quadratic time on a long run of accents. */
const MAX_CELL_LENGTH = 500;

const WRAPPED = /^(?:"([^"]+)"|'(.+)'|“(.+)”|‘(.+)’|«(.+)»|\*\*(.+)\*\*|`(.+)`)$/;
const LIGATURE_OR_WIDE = /[\ufb00-\ufb06\uff01-\uff5e]/g;

/** A lost character, or UTF-8 that was once opened as Windows-1252 and saved so: "Ã©" for "é". */
const GARBLED = /\ufffd|[ÂÃ][\u0080-\u009f¡-ª¬-º¼-¿]/;

/** Checks each draft, and keeps the first spelling of each word. */
export function collectEntries(drafts: Draft[], notes: Notes): Reading {
  const entries = new Map<string, Entry>();
  const skipped: Reading["skipped"] = [];
  for (const { line, word, hint } of drafts) {
    const playable = playableEntry(word);
    if (playable instanceof Refusal) {
      skipped.push({ line, reason: playable.error.message });
      continue;
    }
    const key = identityOf(playable.word);
    const entry = entries.get(key) ?? { word: playable.word };
    const tidied = hint && !entry.hint && tidyHint(hint, line, notes);
    entries.set(key, tidied ? { ...entry, hint: tidied } : entry);
  }
  const duplicates = drafts.length - skipped.length - entries.size;
  return { words: [...entries.values()], duplicates, skipped, notes: notes.sentences };
}

/** The word in a cell, without the quotes or the comma around it. */
export function playableEntry(cell: string): PlayableWord | Refusal {
  const text = cell.trim().slice(0, MAX_CELL_LENGTH).replace(/[,;]$/, "");
  if (!text) return new Refusal("invalid", "The word is missing.");
  if (GARBLED.test(text)) return new Refusal("invalid", "Its letters are garbled. Type the word again.");
  return playableWord(unwrap(text).replace(LIGATURE_OR_WIDE, (letters) => letters.normalize("NFKC")));
}

function unwrap(text: string): string {
  return WRAPPED.exec(text)?.slice(1).join("") ?? text;
}

/** What spellings share when they differ only in letter case, spacing or the style of an apostrophe. */
function identityOf(word: string): string {
  const folds: Record<string, string> = { ß: "ss", ς: "σ", "’": "'" };
  return word.toLowerCase().replace(/[ ßς’]|(?<=i)\u0307/g, (character) => folds[character] ?? "");
}

function tidyHint(cell: string, line: number, notes: Notes): string {
  const hint = unwrap(plainLine(stripVTControlCharacters(cell.trim().slice(0, MAX_CELL_LENGTH)))).trim();
  if (GARBLED.test(hint)) notes.add("The hint has garbled letters.", line);
  if (lengthOf(hint) <= MAX_HINT_LENGTH) return hint;
  notes.add(`The hint was cut to ${MAX_HINT_LENGTH} characters.`, line);
  return `${[...hint].slice(0, MAX_HINT_LENGTH - 1).join("")}…`;
}
