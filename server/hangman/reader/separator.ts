// Finds what divides the cells of a line, and what divides entries that share a line.

import { flawOf } from "../../../shared/games/hangman/words/playable.ts";
import { isColumnName, namedColumns } from "./column-names.ts";
import { filled, type Job, MAX_COLUMNS, most, type Row, sampleOf } from "./table.ts";
import { HINT_SIGN, isListOfWords, withoutMarker } from "./typed.ts";

const USUAL = ["\t", "|", ";", ","];
/** Such as "/////" or "~": signs that no word or sentence is written with. */
const UNUSUAL = /([/&-])\1+|\B_{2,}\B| \/ |[~@#$%^+\\<>§¦]+|\*{3,}/;
const BETWEEN_ENTRIES = [/(?:^|\s)\d{1,6}[.)]\s/, /;/, /\|/, /\t/, /,/, /[•·/]/, /\s[-–]\s/];

/** The separator of the table in these lines, unless they are a typed list. */
export function separatorOf(lines: Row[]): string | undefined {
  const named = USUAL.find((sign) => lines.slice(0, 20).some((row) => namesBoth(row, sign)));
  if (named) return named;

  const sample = sampleOf(lines)
    .map(({ text }) => withoutMarker(text).replace(/"[^"\t]*"/g, "quoted"))
    .filter((text) => !text.endsWith(":"));
  const [unusual = "\n"] = UNUSUAL.exec(sample.at(sample.length / 2) ?? "") ?? [];
  const isShared = sample.length > 1 && most(sample, (text) => text.split(unusual, 3).length === 2);
  const signs = [...USUAL, HINT_SIGN, ...(isShared ? [unusual] : [])];
  const scores = signs.map(() => 0);
  for (const text of sample) {
    const places = signs.map((sign) => (typeof sign === "string" ? text.indexOf(sign) : text.search(sign)));
    const first = Math.min(...places.filter((place) => place >= 0));
    // Hints hold punctuation more often than words do, so a line's first sign counts for more, as does a tab.
    for (const [at, place] of places.entries())
      if (place >= 0) scores[at] = (scores[at] ?? 0) + (place === first || at === 0 ? 3 : 1);
  }
  const sign = signs[scores.indexOf(Math.max(1, ...scores))];
  if (typeof sign !== "string") return undefined;
  // A few commas with spaces after them belong to phrases, such as "Ready, steady, go".
  const isPhrasing =
    most(sample, (text) => !text.includes(",")) && !sample.some((text) => /,[^\s\d]/.test(text));
  return sign === "," && isPhrasing ? undefined : sign;
}

/** Gives each entry a row of its own, where entries share a line. */
export function unrolled(rows: Row[], separator: string | undefined, job: Job): Row[] {
  const lines = rows.filter(({ role }) => !role);
  const [last, above] = [lines.at(-1), lines.slice(0, -1).filter(({ text }) => !text.trim().endsWith(":"))];
  const { wordColumn } = job.choices;
  const mayGuess = !separator && (!wordColumn || wordColumn === "all");
  const hasRuns = mayGuess && most(lines.length === 2 ? lines.slice(1) : lines, isRunOfWords);
  const hasPairs = lines.length > 1 && sampleOf(lines).every(({ text }) => betweenPairs(text, separator, 3));
  let count = 0;
  return rows.flatMap((row) => {
    const isAlone = row === last && above.length < 2 && !namesBoth(row, ",");
    if (row.role || !(isAlone || hasRuns || hasPairs || wordColumn === "all") || /[,;]\s*"/.test(row.text))
      return row;
    const [, label, after = ""] = /^([^:]+:)([^:]+)$/.exec(row.text) ?? [];
    const isLabelled =
      label !== undefined &&
      isListOfWords(after) &&
      (above.length === 0 || wordColumn === "all" || !above.some(({ text }) => HINT_SIGN.test(text)));
    const list = withoutMarker(isLabelled ? after : row.text);
    const isList = (sign: RegExp): boolean =>
      mayGuess && (isLabelled || (isAlone && !label)) && list.split(sign, 3).length > 2;
    const between =
      ((isAlone || hasPairs) && betweenPairs(list, separator, 2)) || BETWEEN_ENTRIES.find(isList);
    const isRun = hasRuns && (row !== lines[0] || isRunOfWords(row));
    if (
      between ? isAlone && !hasPairs && !isLabelled && above.some(({ text }) => between.test(text)) : !isRun
    )
      return row;
    const parts = filled(list.split(between ?? /\s+/, 2 * job.maxEntries + 1));
    count += parts.length;
    job.limit(count, 2);
    job.remark(between ? "one_line" : "spaces", row.line);
    const heading: Row[] = isLabelled ? [{ ...row, text: label, role: "heading" }] : [];
    return [...heading, ...parts.map((text) => ({ ...row, text: text.trim(), blanksAbove: 0, marker: "-" }))];
  });
}

/** The sign between the pairs of `a|b;c|d`: each part that it leaves holds another sign. */
function betweenPairs(text: string, separator: string | undefined, least: number): RegExp | undefined {
  return BETWEEN_ENTRIES.find((between) => {
    const parts = filled(text.split(between, MAX_COLUMNS));
    const divides = (sign: string | RegExp): boolean =>
      parts.every((part) => filled(part.split(sign, 3)).length > 1) &&
      most(parts, (part) => part.split(sign, 3).length === 2);
    return parts.length >= least && (separator ? [separator] : [...USUAL, HINT_SIGN]).some(divides);
  });
}

function namesBoth({ text }: Row, separator: string): boolean {
  const cells = text.split(separator, MAX_COLUMNS);
  return cells.some(isColumnName) && namedColumns(cells).every(Boolean);
}

function isRunOfWords({ text }: Row): boolean {
  const start = withoutMarker(text).slice(0, 200);
  const isLong = start.length > 40 && start.split(/\s+/).length > 3;
  return isLong && !/[.,;|!?(*]/.test(start) && !HINT_SIGN.test(start) && flawOf(start) !== undefined;
}
