import { flawOf } from "../../../shared/words/playable.ts";
import { readsLikeTitle } from "./headings.ts";
import type { Line } from "./lines.ts";
import { Unreadable } from "./notes.ts";
import { filled, type Job, most } from "./table.ts";
import { HINT_SIGN, withoutMarker } from "./typed.ts";

const BETWEEN_ENTRIES = [/(?:^|\s)\d{1,6}[.)]\s/, /;/, /\|/, /\t/, /,/, /[•·/]/, /\s[-–]\s/];

/** Gives each entry a line of its own, where a list runs on along one line or has only spaces between its words. */
export function unrolled(lines: Line[], job: Job): Line[] {
  const [first, second, third] = lines;
  const hasTitle =
    first && second && !third && (first.text.trim().endsWith(":") || readsLikeTitle(first.text));
  const only = hasTitle ? second : !second && first;
  const entries = only && entriesOnLine(only, job);
  if (entries) return hasTitle ? [first, ...entries] : entries;
  if (!most(hasTitle ? [second] : lines, isRunOfWords)) return lines;
  job.notes.add("spaces");
  const isHeading = (line: Line): boolean =>
    line.text.trim().endsWith(":") || (line === first && !isRunOfWords(line));
  return split(lines, (line) => (isHeading(line) ? /\n/ : /\s+/), job);
}

function entriesOnLine({ line, text }: Line, job: Job): Line[] | undefined {
  const [, title, rest = text] = /^([^:]+):([^:]+)$/.exec(text) ?? [];
  const between = BETWEEN_ENTRIES.find((sign) => rest.split(sign, 3).length > 2);
  if (!between || /[,;]\s*"/.test(text) || (title && !isListOfWords(rest))) return undefined;
  if (title) job.notes.add("heading", line);
  job.notes.add("one_line", line);
  return split([{ line, text: rest }], () => between, job);
}

export function isListOfWords(text: string): boolean {
  const parts = text.split(/[,;|]/, 50);
  return parts.length > 2 && most(parts, (part) => !part.trim().includes(" "));
}

function isRunOfWords({ text }: Line): boolean {
  const bare = withoutMarker(text);
  const isLong = bare.length > 40 && bare.split(/\s+/, 4).length > 3;
  return (
    isLong && !/[.,;|!?(]/.test(bare) && !HINT_SIGN.test(bare) && flawOf(bare.slice(0, 100)) !== undefined
  );
}

function split(lines: Line[], between: (line: Line) => RegExp, { maxEntries }: Job): Line[] {
  let room = 2 * maxEntries;
  return lines.flatMap((whole) => {
    const parts = withoutMarker(whole.text).split(between(whole), room + 1);
    room -= parts.length;
    if (room < 0) throw new Unreadable("too_many_entries");
    return filled(parts).map((text) => ({ line: whole.line, text }));
  });
}
