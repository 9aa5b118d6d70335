import type { VNode } from "preact";
import { cellsOf, isLetter } from "../../../../shared/words/letters.ts";
import "./blanks.css";

/** In cells. A phrase this short stays on one line, and a word longer than the longest line wraps. */
const LINE = { short: 11, longest: 16 };

/** "blank, p, p, blank, blank", for reading aloud. */
export function spelledOut(masked: string): string {
  return cellsOf(masked)
    .map((cell) => (cell === "_" ? "blank" : cell === " " ? "space" : cell))
    .join(", ");
}

/** The grid that words of these lengths need, from which the style sheet sizes the letters to fit. */
function gridFor(lengths: number[]): { columns: number; lines: number } {
  const total = lengths.reduce((sum, length) => sum + length + 1, -1);
  const columns = Math.min(
    LINE.longest,
    Math.max(...lengths, Math.min(total, LINE.short), Math.ceil(total / 3)),
  );
  let lines = 0;
  let room = 0;
  for (const length of lengths) {
    if (length > room) {
      lines += Math.ceil(length / columns);
      room = columns;
    }
    room -= length + 1;
  }
  return { columns, lines };
}

/** The word so far. Given the whole `word`, it also fills in the letters that were never found. */
export function Blanks({ masked, word }: { masked: string; word?: string | undefined }): VNode {
  const parts = masked.split(" ").map(cellsOf);
  const answers = word?.split(" ").map(cellsOf);
  const { columns, lines } = gridFor(parts.map((part) => part.length));
  return (
    <div
      class="blanks"
      role="img"
      aria-label={word ?? spelledOut(masked)}
      style={{ "--columns": columns, "--lines": lines }}
    >
      {parts.map((part, partIndex) => (
        <span key={partIndex}>
          {part.map((cell, index) => (
            <b key={index} class={cell === "_" ? "blank" : isLetter(cell) ? "found" : ""}>
              {cell === "_" ? answers?.[partIndex]?.[index] : cell}
            </b>
          ))}
        </span>
      ))}
    </div>
  );
}
