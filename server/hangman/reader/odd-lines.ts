// A line is odd when it has a trait that its neighbours lack. Each trait has a weight, and their sum decides: a
// slightly odd line stays a word and is asked about, an odder one is left out and asked about, and a plain heading
// is left out and reported.

import { entryFlawOf } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { ReadLine } from "../../../shared/games/hangman/words/reading.ts";
import { indentOf, markerKind, Shapes } from "./shapes.ts";
import { type Candidate, countWords } from "./table.ts";

const [ODD, LIKELY_HEADING, SURE_HEADING] = [1, 2, 3];
export type Verdict = Pick<ReadLine, "fate" | "question" | "cause">;

/** The verdict on each row that is not plainly a word. `header` is the owner's answer about the first of them. */
export function judge(
  all: Candidate[],
  hasNames: boolean,
  header: boolean | undefined,
): Map<Candidate, Verdict> {
  const verdicts = hintRows(all);
  const rows = all.filter((row) => !verdicts.has(row));
  const shapes = new Shapes(rows, hasNames);
  /** The shapes of the odd rows that opened blocks. A later row of such a shape opens one too. */
  const headingShapes = new Set<string>();
  let [isTop, needsHeading] = [true, header];
  for (const [index, row] of rows.entries()) {
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const last = above && verdicts.get(above);
    const opens = shapes.startsBlock(index) || (last !== undefined && last.fate !== "hint");
    const opening = opens || headingShapes.size > 0 ? shapes.opening(row, index) : [];
    const isApart = opens && shapes.isApart(row, index);
    const shape = `${opening} ${isApart}`;
    const isKnown = headingShapes.has(shape);
    let weight = (opens || isKnown ? opening : shapes.inside(row, index)).reduce(
      (sum, each) => sum + each,
      0,
    );
    // Blank lines are scattered through many lists, so further down they only add to another difference.
    if (isApart && (isTop || isKnown || weight > 0)) weight += ODD;
    weight = Math.min(weight, ceilingBeside(row, above), ceilingBeside(row, below));
    if (opens && weight > 0) headingShapes.add(shape);
    // A run of odd rows is asked about as a whole.
    if (last?.question === "odd_heading" && !shapes.startsBlock(index))
      weight = Math.min(weight, LIKELY_HEADING);
    // The owner's answer settles the rows at the top. "No heading" still leaves out a plain title above hints.
    if (isTop && header === false && !(weight >= SURE_HEADING && shapes.lacksHint(row))) weight = 0;
    if (isTop && header && weight < SURE_HEADING) {
      const isHeading = weight === LIKELY_HEADING || (needsHeading && (weight > 0 || index === 0));
      [weight, needsHeading] = [isHeading ? SURE_HEADING : 0, false];
    }
    const verdict = weight > 0 && verdictOf(weight, row, opens ? undefined : above);
    if (verdict) verdicts.set(row, verdict);
    else isTop = false;
  }
  return verdicts;
}

/** Entries that share a line are never odd, and items with the same bullet are at most slightly odd. */
function ceilingBeside(row: Candidate, other: Candidate | undefined): number {
  if (row.line === other?.line) return 0;
  if (!other || !row.marker || row.text.endsWith(":") || Math.abs(other.line - row.line) > 1) return Infinity;
  return markerKind(other) === markerKind(row) && indentOf(other) === indentOf(row) ? ODD : Infinity;
}

/** `above` is the entry that the row follows, unless it opens a block. */
function verdictOf(weight: number, row: Candidate, above: Candidate | undefined): Verdict | undefined {
  const continuesHint =
    above?.hint && !row.hint && (above.marker ? !row.marker : indentOf(row) > indentOf(above));
  if (continuesHint) return { fate: "hint", question: "odd_hint" };
  if (weight >= SURE_HEADING) return { fate: "heading" };
  // What cannot be played is left out either way, so there is nothing to ask.
  const readsAsHeading = !above && !(row.marker && weight === ODD) && /\p{L}{2}/u.test(row.word);
  if (entryFlawOf(row.word)) return readsAsHeading ? { fate: "heading" } : undefined;
  return weight === ODD
    ? { fate: "word", question: "odd_word" }
    : { fate: "heading", question: "odd_heading" };
}

/** Rows that are the hints of the rows above them: quotations, or longer lines that alternate with the words. */
function hintRows(rows: Candidate[]): Map<Candidate, Verdict> {
  const [quoted, longer] = [new Map<Candidate, Verdict>(), new Map<Candidate, Verdict>()];
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (!above || row.text.trimEnd().endsWith(":")) continue;
    const extraWords = above.hint || longer.has(above) ? -1 : countWords(row.word) - countWords(above.word);
    if (markerKind(row) === ">" && (markerKind(above) !== ">" || quoted.has(above)))
      quoted.set(row, { fate: "hint" });
    else if (indentOf(row) > indentOf(above) && extraWords > 0) longer.set(row, { fate: "hint" });
    else if (!row.marker && !row.hint && extraWords > 1)
      longer.set(row, { fate: "hint", question: "odd_hint" });
  }
  if (longer.size > 1 && longer.size >= 0.4 * rows.length) return longer;
  return quoted.size > 0.7 * rows.length ? new Map() : quoted;
}
