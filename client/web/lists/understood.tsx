import type { VNode } from "preact";
import type { Reading } from "../../../shared/words/word-list.ts";
import { counted } from "../app/wording.ts";
import "./understood.css";

/** What the reader made of a list, to check before anyone plays it. */
export function Understood({ reading: { words, duplicates, skipped, notes } }: { reading: Reading }): VNode {
  return (
    <>
      <p role="status">
        <b>{counted(words.length, "word")} understood.</b>
        {duplicates > 0 && ` ${counted(duplicates, "duplicate")} dropped.`}
        {skipped.length > 0 && ` ${skipped.length} skipped.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul class="understood" tabIndex={0} aria-label="What was understood">
        {[...notes, ...skipped.map(({ line, reason }) => `Line ${line} skipped: ${reason}`)].map(
          (note, index) => (
            <li key={index} class="note">
              {note}
            </li>
          ),
        )}
        {words.map(({ word, hint }) => (
          <li key={word}>
            <b>{word}</b> {hint && <small>(hint: {hint})</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
