import type { Reading } from "../../shared/games/hangman/words/word-list.ts";
import { counted, type Line, toned } from "./text.ts";

const LEFT_OUT_SHOWN = 5;

/** Each word beside its hint, and then each line that was left out. */
export function readingLines(reading: Reading): Line[] {
  const { words, leftOut = [] } = reading;
  const width = words.reduce((widest, { word }) => Math.max(widest, word.length), 0);
  return [
    ...words.map(({ word, hint }) => (hint ? `${word.padEnd(width)}  ${hint}` : word)),
    "",
    ...countLines(reading),
    ...leftOut.map(({ line, text, reason }) => `  Left out line ${line}, "${text}": ${reason}`),
  ];
}

/** How a list was read, for someone about to play it. A repeat is not quoted, since that would give its word away. */
export function summaryLines(reading: Reading): Line[] {
  const { skipped, duplicates, leftOut = [] } = reading;
  const shown = skipped.slice(0, LEFT_OUT_SHOWN);
  return [
    ...countLines(reading),
    ...shown.map(({ line, reason }) => toned("bad", `  Line ${line}: ${reason}`)),
    ...(Math.max(leftOut.length - duplicates, skipped.length) > shown.length
      ? ["  To see every line that was left out, run: parlour words FILE"]
      : []),
  ];
}

function countLines({ words, duplicates, skipped, leftOut = [], notes }: Reading): Line[] {
  const hints = words.filter(({ hint }) => hint).length;
  const others = leftOut.length - duplicates - skipped.length;
  const counts = [
    `Read ${counted(words.length, "word")}${hints > 0 ? `, ${hints.toLocaleString("en")} with a hint` : ""}.`,
    ...(others > 0 ? [`Left out ${counted(others, "other line")}.`] : []),
    ...(duplicates > 0 ? [`Left out ${counted(duplicates, "duplicate")}.`] : []),
    ...(skipped.length > 0 ? [`Skipped ${skipped.length.toLocaleString("en")} that cannot be played:`] : []),
  ];
  return [...notes, toned("strong", counts.join(" "))];
}
