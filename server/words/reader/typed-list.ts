import { Refusal } from "../../../shared/refusal.ts";
import type { Draft, Line } from "./draft.ts";
import { most } from "./draft.ts";
import { playableEntry } from "./entries.ts";
import { withoutHeadings } from "./headings.ts";
import { type Item, withoutMarkers } from "./markers.ts";
import type { Notes } from "./notes.ts";
import { HINT_SIGN } from "./separator.ts";

const COUNT = /\s\d+$/;

/** The entries of a list as people type it: one a line, perhaps numbered, perhaps with a hint after a sign. */
export function readTypedList(lines: Line[], notes: Notes): Draft[] {
  const items = withoutHeadings(withoutMarkers(lines), notes);
  const [only] = items.length === 1 ? items : [];
  const run = only && readRun(only, notes);
  if (run) return run;
  if (items.filter(isRunOfWords).length > items.length * 0.6) {
    notes.add(
      "The text is too long to be one phrase, so it was read as a list of words with spaces between.",
    );
    return items.flatMap((item) => split(item, /\s+/));
  }
  const hasCounts = items.length > 2 && items.every(({ text }) => COUNT.test(text) && !HINT_SIGN.test(text));
  if (hasCounts && new Set(items.map(({ text }) => text.replace(COUNT, ""))).size === items.length) {
    notes.add("The number at the end of every line was left out.");
    return items.map(({ number, text }) => ({ line: number, word: text.replace(COUNT, "") }));
  }
  const isAligned =
    items.length > 1 && most(items, ({ text }) => /\S {3}/.test(text) && !HINT_SIGN.test(text));
  const drafts = items.map((item) => readItem(item, isAligned ? / {2}/ : HINT_SIGN, notes));
  if (!most(drafts, ({ hint }) => hint !== undefined)) {
    for (const { line } of drafts.filter(({ hint }) => hint)) notes.add("Read as a word and its hint.", line);
  }
  if (most(drafts, ({ hint = "" }) => isListOfWords(hint))) {
    notes.add(
      "The list on each line was read as a hint. To play those words, put each on a line of its own.",
    );
  }
  return drafts;
}

/** A whole list on one line, such as "Fruits: fig, lime, plum" or "1. Fig 2. Lime". */
function readRun(item: Item, notes: Notes): Draft[] | undefined {
  const [title, rest = ""] = cut(item.text, /:/);
  if (title && isListOfWords(rest)) {
    notes.add("Read as a heading, and a list of words after the colon.", item.number);
    return split({ ...item, text: rest }, /[,;|]/);
  }
  const sign = [/\s\d{1,6}[.)]\s/, /[•·/]/, /\s[-–]\s/].find(
    (between, index) => item.text.split(between, 3).length > (index === 0 && item.marked ? 1 : 2),
  );
  if (sign) notes.add("Read as a list of words on one line.", item.number);
  else if (rest === "" && item.text.includes(" ") && !isRunOfWords(item)) {
    notes.add("Read as one phrase. If these are separate words, put each on a line of its own.", item.number);
  }
  return sign && split(item, sign);
}

function isListOfWords(text: string): boolean {
  const parts = text.split(/[,;|]/);
  return parts.length > 2 && most(parts, (part) => !part.trim().includes(" "));
}

function isRunOfWords({ text }: Item): boolean {
  const isLong = text.length > 40 && text.split(/\s+/, 4).length > 3;
  return isLong && !/[.,!?(]/.test(text) && !HINT_SIGN.test(text) && playableEntry(text) instanceof Refusal;
}

function readItem({ number, text }: Item, sign: RegExp, notes: Notes): Draft {
  const [word, hint] = cut(text, sign);
  const [beforeBracket, bracketed] = text.endsWith(")") ? cut(text.slice(0, -1), /\s\(/) : [text];
  if (bracketed && beforeBracket.length < word.length)
    return { line: number, word: beforeBracket, hint: bracketed };
  if (/[,;|]./.test(word)) notes.add("Read as one phrase, with its punctuation.", number);
  return { line: number, word, hint };
}

/** The text before and after the first sign. */
function cut(text: string, sign: RegExp): [before: string, after?: string] {
  const match = sign.exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text];
}

function split({ number, text }: Line, between: RegExp): Draft[] {
  return text.split(between).flatMap((word) => (word.trim() ? { line: number, word } : []));
}
