// A line is odd when it has traits that the entries around it lack. Their weights add up to its fate.

import { entryFlawOf } from "../../../shared/games/hangman/words/entry-checks.ts";
import { quantile, sampleOf, share } from "./sampling.ts";
import { type Candidate, type Job, openRows } from "./table.ts";
import { HUNCHES, LAYOUT, mayName, NAMES, type Trait, type Usual, usualOf, WORDING } from "./traits.ts";
import { indentOf, markerKind } from "./typed.ts";

/** A word to ask about, a heading to ask about, and a heading that is only reported. */
const [ODD, LIKELY_HEADING, SURE_HEADING] = [1, 2, 4];
const TRAITS = [...LAYOUT, ...WORDING, ...HUNCHES, ...NAMES];

/** Gives each odd row a role, a question or both. A block is the rows between blank lines or headings. */
export function markOddLines(all: Candidate[], hasNames: boolean, job: Job): void {
  const rows = openRows(all);
  for (const [index, row] of rows.entries()) row.next = rows[index + 1];
  const blanks = sampleOf(rows.slice(1)).map(({ blanksAbove }) => blanksAbove);
  const usualBlanks = quantile(blanks, 0.3);
  const isInside = (row: Candidate, at: number): boolean =>
    at > 0 && row.blanksAbove <= usualBlanks && !/heading|names|layout/.test(all[at - 1]?.role ?? "");
  const inner = new Set(openRows(all.filter(isInside)));
  const entries = sampleOf(inner.size > 1 ? [...inner] : rows.slice(1));
  const usual = usualOf(entries, job.choices.title ?? "");
  const standsOut = comparisonWith(entries, usual);
  /** The layout, or else the wording, of each odd row that opened a block. A later row like it opens one too. */
  const shapes = new Set<Trait | string>();
  let isTop = true;
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    const starts = !inner.has(row) || above?.role === "heading";
    const isBare = !(usual.isHinted && row.hint);
    const own = isBare ? WORDING : isTop && !hasNames && mayName(row) ? NAMES : [];
    const neighbours = [row.next ?? above, row.next?.next ?? row.next ?? above];
    const traits = [...LAYOUT, ...own].filter(([, inside]) => inside || starts || shapes.size > 0);
    const odd = traits.filter((trait) => standsOut(row, trait, neighbours));
    const shape = odd.find((trait) => LAYOUT.includes(trait)) ?? odd.map((one) => own.indexOf(one)).join();
    const opens = starts || shapes.has(shape);
    // Below the top, hunches count only beside another difference, or in a file that has a title.
    if (opens && isBare && entries.length > 2 && (isTop || shape || rows[0]?.role || rows[0]?.question))
      odd.push(...HUNCHES.filter((trait) => standsOut(row, trait, neighbours)));
    const counted = opens ? odd : odd.filter((trait) => standsOut(row, trait, [above]));
    let weight = counted.reduce((sum, [opening, inside]) => sum + (opens ? opening : inside), 0);

    // Blank lines are scattered through many lists, so further down they only add to another difference.
    const isApart = starts && own.length > 0 && (row.next ?? row).blanksAbove > usualBlanks;
    if (isApart && (isTop || weight > 0)) weight += 1;
    if (starts && !isApart && shape) shapes.add(shape);
    // An item of a bulleted list is at most slightly odd, and entries that share a line never are.
    if (isSibling(row, above) || isSibling(row, row.next)) weight = Math.min(weight - Number(opens), ODD);
    if (row.line === above?.line || row.line === row.next?.line) weight = 0;
    // Some files begin with a count of their words.
    if (index === 0 && row.word === String(rows.length - 1)) weight = SURE_HEADING;
    if (weight > 0) giveRole(row, weight, opens ? undefined : above);
    isTop &&= row.role !== undefined;
  }
  if (!hasNames && job.choices.header !== undefined) settleTop(rows, job.choices.header, usual.isHinted);
}

/** Makes the test of whether a row has a trait that the entries lack, as does one of its neighbours. */
function comparisonWith(entries: Candidate[], usual: Usual) {
  const values = new Map(TRAITS.map(([, , , of]) => [of, entries.map((entry) => of(entry, usual))]));
  return (row: Candidate, [, , rarity, of]: Trait, neighbours: (Candidate | undefined)[]): boolean => {
    const value = entries.some((entry) => entry !== row) && of(row, usual);
    if (!value || neighbours.every((other) => !other || of(other, usual) === value)) return false;
    return share(values.get(of) ?? [], (other, at) => other === value && entries[at] !== row) <= rarity;
  };
}

/** Whether both are items of one list, with the same bullet. */
function isSibling(row: Candidate, other: Candidate | undefined): boolean {
  if (!other || !row.marker || Math.abs(other.line - row.line) > 1) return false;
  return markerKind(other) === markerKind(row) && indentOf(other) === indentOf(row);
}

/** `above` is the entry that the row follows, unless it opens a block. */
function giveRole(row: Candidate, weight: number, above: Candidate | undefined): void {
  const wraps = above?.hint && !row.hint && (above.marker ? !row.marker : indentOf(row) > indentOf(above));
  if (wraps) [row.role, row.question] = ["hint", "odd_hint"];
  else if (weight >= SURE_HEADING) row.role = "heading";
  else if (weight < LIKELY_HEADING) row.question = "odd_word";
  // What cannot be played is skipped with its flaw, unless it opens a block.
  else if (!entryFlawOf(row.word) || (!above && /\p{L}{2}/u.test(row.word)))
    [row.role, row.question] = ["heading", "odd_heading"];
}

/** Takes the owner's answer about the rows at the top. "No heading" still leaves out a plain title above hints. */
function settleTop(rows: Candidate[], isHeading: boolean, isHinted: boolean): void {
  const top = rows.slice(0, rows.findIndex(({ role }) => !role) + 1);
  const meant = top.find(({ question }) => question) ?? top[0];
  for (const row of top) {
    if (isHeading && row === meant) row.role = "heading";
    if (!isHeading && (row.question || row.hint || !isHinted)) row.role = undefined;
    row.question = undefined;
  }
}
