import type { VNode } from "preact";
import { cellsOf, isLetter } from "../../../../../shared/games/hangman/words/letters.ts";
import { spelledOut } from "./wording.ts";
import "./blanks.css";

const MOST_BESIDE_PICTURE = 6;

/** Like a return key's arrow: the word goes on below. */
const GOES_ON = "M4 7h9q7 0 7 6t-7 6H6m4-4-4 4 4 4";

/** Whether it needs the stage's whole width. */
export function isLongPhrase(phrase: string): boolean {
  return gridFor(segmentsOf(phrase)).columns > MOST_BESIDE_PICTURE;
}

interface BlanksProps {
  masked: string;
  /** The whole word, to fill in the letters that were never found. */
  word?: string | undefined;
}

/** The word so far. */
export function Blanks({ masked, word }: BlanksProps): VNode {
  const segments = segmentsOf(masked);
  const answers = word === undefined ? [] : segmentsOf(word);
  const { columns, lines } = gridFor(segments);
  return (
    <div
      class="blanks"
      role="img"
      translate={false}
      aria-label={word ?? spelledOut(masked)}
      style={{ "--columns": columns, "--lines": lines }}
    >
      {segments.map(({ cells, isBroken }, segment) => (
        <span key={segment}>
          {cells.map((cell, index) => (
            <b
              key={index}
              class={cell === "_" ? "blank" : isLetter(cell) ? "found" : ""}
              style={{ "--order": index }}
            >
              {fitted(cell === "_" ? answers[segment]?.cells[index] : cell)}
            </b>
          ))}
          {isBroken && (
            <svg class="goes-on" viewBox="0 0 24 24" aria-hidden="true">
              <path d={GOES_ON} />
            </svg>
          )}
        </span>
      ))}
    </div>
  );
}

/** Letters that are wider than a tile in a heavy font. */
const WIDE = /^[MWŴÆŒmwŵæœДЖМФШЩЫЮЉЊжфшщюљњΜΦΨ]/;

function fitted(cell = ""): VNode | string {
  return WIDE.test(cell) ? <i>{cell}</i> : cell;
}

/** In cells. A short phrase stays on one line, a long one wraps at the usual, and a word breaks past the longest. */
const LINE = { short: 11, usual: 16, longest: 20 };

/** Cells that stay together on a line: a word, or part of one that is too long for any. */
export interface Segment {
  cells: string[];
  /** Whether the word goes on in the next segment. */
  isBroken: boolean;
}

export function segmentsOf(phrase: string): Segment[] {
  return phrase.split(" ").flatMap((word) => {
    const cells = cellsOf(word);
    const count = Math.ceil(cells.length / LINE.longest);
    const length = Math.ceil(cells.length / count);
    return Array.from({ length: count }, (_, segment) => ({
      cells: cells.slice(segment * length, (segment + 1) * length),
      isBroken: segment < count - 1,
    }));
  });
}

/** The grid that these segments need, from which the style sheet sizes the letters to fit. */
export function gridFor(segments: Segment[]): { columns: number; lines: number } {
  // The mark that joins a broken word takes a cell.
  const lengths = segments.map(({ cells, isBroken }) => cells.length + (isBroken ? 1 : 0));
  const total = lengths.reduce((sum, length) => sum + length + 1, -1);
  const columns = Math.max(
    ...lengths,
    Math.min(total, LINE.short),
    Math.min(LINE.usual, Math.ceil(total / 3)),
  );
  let lines = 0;
  let cellsLeft = 0;
  for (const length of lengths) {
    if (length > cellsLeft) {
      lines += 1;
      cellsLeft = columns;
    }
    cellsLeft -= length + 1;
  }
  return { columns, lines };
}
