// What the layout of a text says about its lines: comments, rules, and lines that explain the one above.

import { labelOf } from "./lexicon.ts";
import { sampleOf, share } from "./sampling.ts";
import { countWords, openRows, type Row } from "./table.ts";
import { HINT_SIGN, indentOf, isListOfWords, markerOf, withoutMarker } from "./typed.ts";

/** Not "#1 Apple", and not the "#" that heads a column of numbers. */
const COMMENT = /^(#(?![\d,;\t|]| \|)|\/\/)/;
const MARKDOWN_HEADING = /^ *#+ /;
/** A code fence, a rule, a Markdown comment, or the line that tells Excel the separator. */
const DECORATION = /^(```\w*|[-=_*~|:+ ]{3,}|>|<!--.*-->|"?sep=.*)$/i;
const TABLE_RULE = /^\|? ?:?-+:? ?\|[-:| ]*$/;
/** A line that has a word of its own, and then cells or a hint. */
const ENTRY = new RegExp(`${HINT_SIGN.source}|[,;]\\S|\\||^[*\`]{2}|^\\S+( \\S+)? \\(`);
/** A word with nothing after it, and one with only a colon. */
const [BARE, LABEL] = [/^[\p{L}\p{M}\p{N} '’.*()-]+:?$/u, /^"?(?:[^",;\t]|[,;] )+:"?[\s,;]*$/];

/** A line and those that belong to it. */
type Group = [Row, ...Row[]];

export function markOutline(rows: Row[]): Row[] {
  markSyntax(rows);
  // A quotation explains the word above it, but not a label or a table.
  const isQuote = ({ text }: Row): boolean => /^\s*(>|: )/.test(text);
  for (const [word, ...quotes] of groupsOf(openRows(rows), isQuote))
    if (!isQuote(word) && !/[:|]$/.test(word.text.trim())) for (const quote of quotes) quote.role = "hint";

  // In a glossary, each heading is a word.
  const withHeadings = rows.filter(({ role, text }) => !role || MARKDOWN_HEADING.test(text));
  const sections = groupsOf(withHeadings, (row, [word]) => !row.role && word.role === "heading");
  if (sections.length > 2) markExplanations(sections.filter(([word, hint]) => hint || !word.role));
  // Among plain words that have nothing beneath them, an indent is only a stray space.
  const indents = groupsOf(openRows(rows), (row, [word]) => indentOf(row) > indentOf(word));
  markExplanations(indents.filter(([word, hint]) => hint || (wordsIn(word) < 4 && !markerOf(word.text))));
  // Words may also take turns with longer lines.
  const isLonger = (row: Row, [word, hint]: Group): boolean =>
    !hint && !markerOf(row.text) && BARE.test(withoutMarker(word.text)) && wordsIn(row) > wordsIn(word) + 1;
  markExplanations(groupsOf(openRows(rows), isLonger));
  markLabels(rows);
  return rows;
}

/** "Fruit:" is a heading, unless it has a hint beneath it, or its colon may be that of a missing hint. */
function markLabels(rows: Row[]): void {
  const lines = openRows(rows);
  const labels = openRows(
    rows.filter(({ text }, at) => LABEL.test(text.trim().slice(0, 200)) && rows[at + 1]?.role !== "hint"),
  );
  const hinted = share(lines, ({ text }) => /^[^:,;\t]+:.*[^:\s]\s*$/.test(text.slice(0, 200)));
  if (hinted <= 1 / 3 && labels.length <= 0.8 * lines.length)
    for (const label of labels) label.role = "heading";
}

function markSyntax(rows: Row[]): void {
  const end = rows.findIndex((row, at) => at > 0 && !/^\w+:/.test(row.text));
  const frontMatter = rows[0]?.text === "---" && rows[end]?.text === "---" ? end : 0;
  for (const [index, row] of rows.entries()) {
    const [text, above] = [row.text.trim(), rows[index - 1]];
    if (COMMENT.test(text)) row.role ??= "heading";
    else if (DECORATION.test(text) || index < frontMatter) row.role = "layout";
    if (!above || row.blanksAbove) continue;
    // Lower down than the first line of a block, a rule only divides the list.
    if (/^(={3,}|-{3,})$/.test(text) && (index === 1 || above.blanksAbove)) above.role ??= "heading";
    if (TABLE_RULE.test(text)) above.role ??= "names";
  }
}

function groupsOf(rows: Row[], belongs: (row: Row, group: Group) => boolean): Group[] {
  const groups: Group[] = [];
  for (const row of rows) {
    const last = groups.at(-1);
    if (last && belongs(row, last)) last.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** If most groups are a word and a few lines about it, those lines are hints. Otherwise nothing changes. */
function markExplanations(groups: Group[]): void {
  if (groups.length < 2 || share(sampleOf(groups), isExplained) < 0.7) return;
  for (const [word, ...beneath] of groups) {
    if (beneath.length > 0) word.role = undefined;
    for (const row of beneath) {
      row.role = "hint";
      const isPlain = indentOf(row) > indentOf(word) && beneath.length === 1 && countWords(row.text) > 2;
      if (!isPlain) row.question = "odd_hint";
    }
  }
}

/** Whether a word has one longer line beneath it, or a few that are sentences or fields such as "Meaning: …". */
function isExplained([word, ...beneath]: Group): boolean {
  const explains = (row: Row): unknown => {
    const text = withoutMarker(row.text);
    if (ENTRY.test(text)) return labelOf(text.split(HINT_SIGN, 1).join());
    if (wordsIn(row) <= Math.min(wordsIn(word), 3)) return false;
    return (
      (beneath.length === 1 || wordsIn(row) > 8 || /[.?]$/.test(text)) &&
      (indentOf(row) > indentOf(word) || !isListOfWords(text))
    );
  };
  return beneath.length < 8 && share(beneath, explains) >= 1 / 2;
}

function wordsIn({ text }: Row): number {
  return countWords(withoutMarker(text.replace(MARKDOWN_HEADING, "")));
}
