import type { VNode } from "preact";
import { cellsOf, isLetter } from "../../../../shared/words/letters.ts";
import "./blanks.css";

/** The longest run of cells that is kept on one line. A longer word wraps. */
const LONGEST_LINE = 14;

/** "blank, p, p, blank, blank", for reading aloud. */
export function spelledOut(masked: string): string {
  return cellsOf(masked)
    .map((cell) => (cell === "_" ? "blank" : cell === " " ? "space" : cell))
    .join(", ");
}

/** The word so far. Given the whole `word`, it also fills in the letters that were never found. */
export function Blanks({ masked, word }: { masked: string; word?: string | undefined }): VNode {
  const parts = masked.split(" ").map(cellsOf);
  const answers = word?.split(" ").map(cellsOf);
  const widest = Math.min(LONGEST_LINE, Math.max(...parts.map((part) => part.length)));
  return (
    <div
      class="blanks"
      role="img"
      aria-label={word ?? spelledOut(masked)}
      style={{ "--widest": widest, "--crowding": Math.sqrt(Math.max(masked.length, 10)) }}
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
