import { Refusal } from "../../../shared/refusal.ts";
import { playableWord } from "../../../shared/words/playable.ts";
import type { Reading } from "../../../shared/words/word-list.ts";

const MAX_LINE_LENGTH = 1_000;

/** Reads a word list of one entry a line. */
export function readWordList(bytes: Uint8Array, maxEntries: number): Reading | Refusal {
  const reading: Reading = { words: [], duplicates: 0, skipped: [], notes: [] };
  const seen = new Set<string>();
  for (const [index, text] of new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    if (!text.trim()) continue;
    const playable = playableWord(text.slice(0, MAX_LINE_LENGTH));
    if (playable instanceof Refusal)
      reading.skipped.push({ line: index + 1, reason: playable.error.message });
    else if (seen.has(playable.word.toLowerCase())) reading.duplicates += 1;
    else {
      seen.add(playable.word.toLowerCase());
      reading.words.push({ word: playable.word });
    }
    if (seen.size > maxEntries)
      return new Refusal("invalid", `A list can have at most ${maxEntries} entries.`);
  }
  return seen.size > 0 ? reading : new Refusal("invalid", "The file holds no words.");
}
