import { cellsOf, isLetter, plainLetters, plainSpelling } from "./words/letters.ts";

/** A shorter answer turns up inside other words by chance, as "ear" does in "hear", and a blank would point to it. */
const TELLING_LENGTH = 4;

const PLURAL_ENDING = /^(e?s)?$/;

/** The hint with a blank for each letter of the answer, wherever it holds that, whatever its case and accents. */
export function withoutAnswer(hint: string, word: string): string {
  const answer = plainLetters(word);
  const cells = cellsOf(hint);
  // Each cell as plain letters, or a space if it is no letter.
  const plain = cells.map((cell) => (isLetter(cell) ? plainSpelling(cell) : " "));
  for (let start = 0; start < cells.length; start++) {
    const end = endOfAnswer(plain, start, answer);
    if (end === undefined || !givesAway(plain, start, end)) continue;
    for (let place = start; place < end; place++) if (plain[place] !== " ") cells[place] = "_";
  }
  return cells.join("");
}

/** Where the answer ends if it is spelled from this cell on, gaps aside. */
function endOfAnswer(plain: string[], start: number, answer: string): number | undefined {
  if (plain[start] === " ") return undefined;
  let spelled = "";
  for (let place = start; place < plain.length && answer.startsWith(spelled); place++) {
    spelled += plain[place]?.trim();
    if (spelled === answer) return place + 1;
  }
  return undefined;
}

/** Whether a reader would see the answer in these cells: as words of their own, or plainly inside a longer one. */
function givesAway(plain: string[], start: number, end: number): boolean {
  const [ending = ""] = plain.slice(end).join("").split(" ");
  const startsWord = start === 0 || plain[start - 1] === " ";
  if (startsWord && PLURAL_ENDING.test(ending)) return true;
  return end - start >= TELLING_LENGTH && (startsWord || !plain.slice(start, end).includes(" "));
}
