// Finds what divides the cells of a line, and what divides entries that share a line.

import { flawOf } from "../../../shared/games/hangman/words/playable.ts";
import { namesBoth } from "./lexicon.ts";
import { most, sampleOf, share } from "./sampling.ts";
import { countWords, filled, type Job, MAX_COLUMNS, openRows, type Row } from "./table.ts";
import { HINT_SIGN, isListOfWords, withoutMarker } from "./typed.ts";

const USUAL = ["\t", "|", ";", ","];
/** Such as "/////" or "~": signs that no word or sentence is written with. */
const UNUSUAL = /([/&-])\1+|\B_{2,}\B| \/ |[~@#$%^+\\<>§¦]+|(?<! )–|\*{3,}/;
const ENCLOSED = /"[^"\t]*"|\([^()\t]*\)/g;
const [NUMBERS, SPACES] = [/\s\d{1,6}[.)]\s/, /\s+/];
const BETWEEN_ENTRIES = [NUMBERS, /;/, /\|/, /\t/, /,/, /[•·/]/, /\s[-–]\s/];

/** The separator of the table in these lines, unless they are a typed list. */
export function separatorOf(lines: Row[]): string | undefined {
  const named = USUAL.find((sign) => lines.slice(0, 20).some(({ text }) => namesBoth(text.split(sign))));
  if (named) return named;

  const sample = sampleOf(lines).map(({ text }) => withoutMarker(text).replace(ENCLOSED, "aside"));
  const [unusual = "\n"] = UNUSUAL.exec(sample.at(sample.length / 2) ?? "") ?? [];
  const isShared = sample.length > 1 && most(sample, (text) => text.split(unusual, 3).length === 2);
  const signs = [...USUAL, HINT_SIGN, ...(isShared ? [unusual] : [])];
  // Hints hold punctuation more often than words do, so a line's first sign counts for more, unless it is a comma
  // with a space after it. A tab is always first.
  const votes = sample.flatMap((text) => {
    const held = signs.filter((sign) => text.split(sign, 2).length > 1);
    const place = (sign: string | RegExp): number => text.replaceAll(", ", "  ").split(sign, 1).join().length;
    const [first] = held.includes("\t") ? held : [...held].sort((one, other) => place(one) - place(other));
    return first ? [...held, first, first] : [];
  });
  const scores = signs.map((sign) => votes.filter((vote) => vote === sign).length);
  const sign = signs[scores.indexOf(Math.max(1, ...scores))];
  // A few commas with spaces after them belong to phrases, such as "Ready, steady, go".
  const isPhrasing =
    most(sample, (text) => !text.includes(",")) && !sample.some((text) => /,[^\s\d]/.test(text));
  return typeof sign === "string" && !(sign === "," && isPhrasing) ? sign : undefined;
}

/** Gives each entry a row of its own, where entries share a line. */
export function unrolled(all: Row[], separator: string | undefined, job: Job): Row[] {
  const { wordColumn } = job.choices;
  const [above, ...others] = openRows(all).slice(0, -1);
  const isAlone = others.length === 0 && !HINT_SIGN.test(above?.text ?? "");
  const rows = isAlone || wordColumn === "all" ? all.flatMap(withoutLabel) : all;
  const mayGuess = !separator && (!wordColumn || wordColumn === "all");
  const signOf = (row: Row): RegExp | undefined => {
    const text = withoutMarker(row.text);
    if (/[,;]\s*"/.test(text) || namesBoth(text.split(","))) return undefined;
    // A list could be a table's row, unless it is the only line with its sign.
    const isOwn = (sign: RegExp): boolean => isAlone && !sign.test(above?.text ?? "");
    const isList = (sign: RegExp): boolean =>
      isOwn(sign) && !/^[^:]+:[^:]+$/.test(text) && text.split(sign, 3).length > 2;
    const pairs = BETWEEN_ENTRIES.find((sign) => holdsPairs(text, sign, separator, isOwn(sign) ? 2 : 3));
    if (pairs || !mayGuess) return pairs;
    return text !== row.text.trim() && NUMBERS.test(text)
      ? NUMBERS
      : (BETWEEN_ENTRIES.find(isList) ?? (isRunOfWords(text) ? SPACES : undefined));
  };
  const lines = openRows(rows);
  const signs = sampleOf(lines).map(signOf);
  const sign = signs.find((sign) => sign && share(signs, (other) => other === sign) >= 1 / 2);
  if (!sign) return rows;

  let count = 0;
  return rows.flatMap((row) => {
    if (row.role || (row === lines[0] && signs[0] !== sign)) return row;
    const parts = filled(withoutMarker(row.text).split(sign, 2 * job.maxEntries + 1));
    count += parts.length;
    job.limit(count, 2);
    job.remark(sign === SPACES ? "spaces" : "one_line", row.line);
    return parts.map((text) => ({ ...row, text: text.trim(), blanksAbove: 0, marker: "-" }));
  });
}

/** "Trees: oak, elm, ash" is a heading and a list. */
function withoutLabel(row: Row): Row | Row[] {
  const [, label = "", text = ""] = /^([^:]+:)([^:]+)$/.exec(row.text) ?? [];
  const heading: Row = { ...row, text: label, role: "heading" };
  return !row.role && isListOfWords(text) ? [heading, { ...row, text }] : row;
}

function isRunOfWords(text: string): boolean {
  const start = text.slice(0, 200);
  const isLong = start.length > 40 && countWords(start) > 3 && flawOf(start) !== undefined;
  return isLong && !/[.,;|!?(*]/.test(start) && !HINT_SIGN.test(start);
}

/** As in `a|b;c|d`: each part that the sign leaves holds another sign. */
function holdsPairs(text: string, between: RegExp, separator: string | undefined, least: number): boolean {
  const parts = filled(text.split(between, MAX_COLUMNS));
  const divides = (sign: string | RegExp): boolean =>
    parts.every((part) => filled(part.split(sign, 3)).length > 1) &&
    most(parts, (part) => part.split(sign, 3).length === 2);
  return parts.length >= least && (separator ? [separator] : [...USUAL, HINT_SIGN]).some(divides);
}
