import type { Reading } from "../../shared/games/hangman/words/word-list.ts";
import { counted, type Line, toned } from "./text.ts";

/** Each word, beside its hint. */
export function wordLines({ words }: Reading): Line[] {
  const width = words.reduce((widest, { word }) => Math.max(widest, word.length), 0);
  return words.map(({ word, hint }) => (hint ? `${word.padEnd(width)}  ${hint}` : word));
}

/** How a list was read, without giving away a word. */
export function summaryLines(
  { words, duplicates, skipped, notes }: Reading,
  maxSkipped = skipped.length,
): Line[] {
  const hints = words.filter(({ hint }) => hint).length;
  const counts = [
    `Read ${counted(words.length, "word")}${hints > 0 ? `, ${hints.toLocaleString("en")} with a hint` : ""}.`,
    ...(duplicates > 0 ? [`Left out ${counted(duplicates, "duplicate")}.`] : []),
    ...(skipped.length > 0 ? [`Skipped ${skipped.length.toLocaleString("en")} that cannot be played:`] : []),
  ];
  return [
    ...notes,
    toned("strong", counts.join(" ")),
    ...skipped.slice(0, maxSkipped).map(({ line, reason }) => toned("bad", `  Line ${line}: ${reason}`)),
    ...(skipped.length > maxSkipped ? ["  To see the rest, run: parlour words FILE"] : []),
  ];
}
