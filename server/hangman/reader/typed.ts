import { flawOf } from "../../../shared/games/hangman/words/playable.ts";
import type { Job } from "./job.ts";
import { filled, MAX_COLUMNS, most, type Row } from "./table.ts";

/** "1.", "2)", "(3)", "#4", "5 -", a bullet or a tick box. "3.14" and "4-wheel drive" have none. */
const MARKER =
  /^(\(?\d{1,6}[.):\]]{1,2}(?!\d)|#\d{1,6}[.):]?|\d{1,6} ?[-–] |([-*+] )?\[[ xX]?\]|[-*+–—>]\s|[•◦▪▫■□●○‣⁃·☐✓\uf0b7])\s*/;
/** These also begin "E. coli" and "101 Dalmatians", so they count only where most lines have one. */
const DOUBTFUL_MARKER = /^(\(?([a-z]|[ivx]{1,5})[.)]\s|\d{1,6}(\s|-(?=\p{L}))|[-*](?=\p{L}))\s*/iu;
/** What stands between a word and its hint. The colons of "10:30" and "http://" do not. */
export const HINT_SIGN = /:+(?!\/\/|(?<=\d:)\d)|\s(?:-{1,2}|–|[-=]>|→)\s|—|=|\t/;
/** A word that is set apart, as in "**otter** swims", or a hint in brackets. */
const SET_APART = /^(\*\*[^*]+\*\*|`[^`]+`|\[[^\]]+\])[\s:=—–-]+(.+)|^([^(]+)\s\((.+)\)$/;
const BETWEEN_ENTRIES = [/(?:^|\s)\d{1,6}[.)]\s/, /;/, /\|/, /\t/, /,/, /[•·/]/, /\s[-–]\s/];
const COUNT = /\s\d+$/;

export interface Line {
  line: number;
  text: string;
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, "");
}

/** Gives each entry a line of its own, where a list runs on along its last line, or has only spaces between words. */
export function unrolled(lines: Line[], job: Job): Line[] {
  let count = 0;
  const split = ({ line, text }: Line, between: RegExp): Line[] => {
    const parts = withoutMarker(text).split(between, 2 * job.maxEntries + 1);
    count += parts.length;
    job.limit(count, 2);
    return filled(parts).map((part) => ({ line, text: part }));
  };
  const [{ line, text } = { line: 0, text: "" }, ...above] = lines.toReversed();
  const [, title, list = text] = /^([^:]+):([^:]+)$/.exec(text) ?? [];
  const between = BETWEEN_ENTRIES.find((sign) => list.split(sign, 3).length > 2);
  const isAlone =
    above.length < 2 && above.every((other) => !between?.test(other.text) && /\s|:$/.test(other.text));
  if (between && isAlone && !/[,;]\s*"/.test(text) && (!title || isListOfWords(list))) {
    if (title) job.note("heading", line);
    job.note("one_line", line);
    return [...above, ...split({ line, text: list }, between)];
  }
  if (!most(lines.length === 2 ? lines.slice(1) : lines, isRunOfWords)) return lines;
  job.note("spaces");
  return lines.flatMap((each, index) => (index > 0 || isRunOfWords(each) ? split(each, /\s+/) : each));
}

/** A word and perhaps a hint from each line. */
export function typedRows(lines: Line[], job: Job): Row[] {
  const isListed = lines.length > 1 && most(lines, ({ text }) => DOUBTFUL_MARKER.test(text.trimStart()));
  const isAligned =
    lines.length > 1 && most(lines, ({ text }) => /\p{L} {3}/u.test(text) && !HINT_SIGN.test(text));
  const counted = lines.filter(({ text }) => COUNT.test(text) && !HINT_SIGN.test(text));
  const hasCounts =
    lines.length > 2 && new Set(counted.map(({ text }) => text.replace(COUNT, ""))).size === lines.length;
  if (hasCounts) job.note("counts");
  return lines.map(({ line, text }) => {
    const [whole, bare] = [text.trim(), withoutMarker(text)];
    const rest = (isListed && bare === whole ? whole.replace(DOUBTFUL_MARKER, "") : bare) || whole;
    const cells = hasCounts ? [rest.replace(COUNT, "")] : cellsOf(rest, isAligned ? / {2}/ : HINT_SIGN);
    return { line, cells, isMarked: rest !== whole };
  });
}

/** Says where a typed line could have been meant another way. */
export function remarkOnTyping(rows: Row[], job: Job): void {
  const hasHints = most(rows, ({ cells }) => cells[1]);
  const sharesMarks =
    rows.length > 1 && most(rows, ({ cells }) => /\w([/*_-]+|\.{2,}| {2})\w/.test(cells[0] ?? ""));
  if (most(rows, ({ cells }) => isListOfWords(cells[1] ?? ""))) job.note("list_as_hint");
  for (const { line, cells } of rows) {
    const [word = "", hint] = cells;
    if (hint && !hasHints) job.note("few_hints", line);
    if (!hint && (sharesMarks || /[,;|]./.test(word))) job.note("punctuation", line);
    if (!hint && rows.length === 1 && word.includes(" ")) job.note("one_phrase", line);
  }
}

function cellsOf(text: string, sign: RegExp): string[] {
  const [, word, hint, bare = "", bracketed] = SET_APART.exec(text) ?? [];
  if (word && hint) return [word, hint];
  if (bracketed && !sign.test(bare)) return [bare, bracketed];
  const match = sign.exec(text);
  const after = match && text.slice(match.index + match[0].length);
  return after ? [text.slice(0, match.index), after] : [text];
}

function isListOfWords(text: string): boolean {
  const parts = text.split(/[,;|]/, MAX_COLUMNS);
  return parts.length > 2 && most(parts, (part) => !part.trim().includes(" "));
}

function isRunOfWords({ text }: Line): boolean {
  const start = withoutMarker(text).slice(0, 200);
  const isLong = start.length > 40 && start.split(/\s+/).length > 3;
  return isLong && !/[.,;|!?(]/.test(start) && !HINT_SIGN.test(start) && flawOf(start) !== undefined;
}
