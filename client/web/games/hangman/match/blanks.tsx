import type { VNode } from "preact";
import { isLetter } from "../../../../../shared/games/hangman/words/letters.ts";
import { gridFor, runsOf } from "./word-grid.ts";
import { spelledOut } from "./wording.ts";
import "./blanks.css";

/** A line longer than this needs the stage's whole width. */
const MOST_BESIDE_PICTURE = 6;

/** Like a return key's arrow: the word goes on below. */
const GOES_ON = "M4 7h9q7 0 7 6t-7 6H6m4-4-4 4 4 4";

interface BlanksProps {
  masked: string;
  /** The whole word, to fill in the letters that were never found. */
  word?: string | undefined;
}

/** The word so far. */
export function Blanks({ masked, word }: BlanksProps): VNode {
  const runs = runsOf(masked);
  const answers = word === undefined ? [] : runsOf(word);
  const { columns, lines } = gridFor(runs);
  return (
    <div
      class="blanks"
      role="img"
      aria-label={word ?? spelledOut(masked)}
      data-long={columns > MOST_BESIDE_PICTURE}
      style={{ "--columns": columns, "--lines": lines }}
    >
      {runs.map(({ cells, isBroken }, run) => (
        <span key={run}>
          {cells.map((cell, index) => (
            <b
              key={index}
              class={cell === "_" ? "blank" : isLetter(cell) ? "found" : ""}
              style={{ "--order": index }}
            >
              {cell === "_" ? answers[run]?.cells[index] : cell}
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
