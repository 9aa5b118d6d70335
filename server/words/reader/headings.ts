import { isColumnName, meansWord } from "./column-names.ts";
import { type Line, most } from "./draft.ts";
import type { Item } from "./markers.ts";
import type { Notes } from "./notes.ts";
import { HINT_SIGN } from "./separator.ts";

const MAX_TITLE_LINES = 2;
const TITLE = /\b(words|word list|spellings?|vocab(ulary)?)\b|\b(week|unit|lesson|year|grade|list) \d/i;

/** Whether a first line reads like "Week 3" or "Spelling words". One word alone could be on the list. */
export function readsLikeTitle(text: string): boolean {
  return meansWord(text) || (text.trim().includes(" ") && TITLE.test(text));
}

/** The items that are entries, rather than a title, a count, or the heading of a section. */
export function withoutHeadings(items: Item[], notes: Notes): Item[] {
  const isMarkedList = most(items, ({ marked }) => marked);
  const hasHints = most(items, ({ text }) => HINT_SIGN.test(text.slice(0, -1)));

  const isHeading = (item: Item, index: number): boolean => {
    if (item.marked) return false;
    const opensBlock = index === 0 || isGap(items[index - 1], item);
    if (item.text.endsWith(":")) return opensBlock || !hasHints;
    if (/^\[[^\]]+\]$/.test(item.text)) return true;
    if (isMarkedList) return opensBlock && items.slice(index + 1, index + 4).some(({ marked }) => marked);
    return index === 0 && isTitle(item, items.slice(1), hasHints, notes);
  };

  const start = isMarkedList ? items.findIndex(({ marked }) => marked) : afterColumnName(items);
  return items.filter((item, index) => {
    if (index >= start && !isHeading(item, index)) return true;
    notes.heading(item.number);
    return false;
  });
}

/** Where the list starts, if a title, a gap and a column name such as "Word" stand above it. */
function afterColumnName(items: Item[]): number {
  const isName = (item: Item, index: number): boolean =>
    meansWord(item.text) && isGap(items[index - 1], item) && items[index + 1]?.number === item.number + 1;
  return items.slice(0, MAX_TITLE_LINES + 1).findIndex(isName) + 1;
}

function isTitle(first: Item, rest: Item[], hasHints: boolean, notes: Notes): boolean {
  if (rest.length === 0) return false;
  const cells = first.text.split(HINT_SIGN, 3);
  if (first.text === String(rest.length) || (cells.length === 2 && cells.every(isColumnName))) return true;
  const standsApart = isGap(first, rest[0]) && !most(rest, (item, index) => isGap(item, rest[index + 1]));
  if (cells.length > 1 && !standsApart) return false;
  if (readsLikeTitle(first.text) || (standsApart && hasHints && cells.length === 1)) return true;
  if (standsApart) notes.maybeTitle(first.number);
  return false;
}

function isGap(above: Line | undefined, below: Line | undefined): boolean {
  return above !== undefined && below !== undefined && below.number > above.number + 1;
}
