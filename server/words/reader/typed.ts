import type { Line } from "./lines.ts";
import { type Job, most, type Row } from "./table.ts";

/** "1.", "2)", "(3)", "#4", "5 -", a bullet or a tick box. "3.14" and "4-wheel drive" have none. */
const MARKER =
  /^(\(?\d{1,6}[.):\]]{1,2}(?!\d)|#\d{1,6}[.):]?|\d{1,6} ?[-–] |([-*+] )?\[[ xX]?\]|[-*+–—>]\s|[•◦▪▫■□●○‣⁃·☐✓\uf0b7])\s*/;

/** These also begin "E. coli" and "101 Dalmatians", so they count only where most lines have one. */
const DOUBTFUL_MARKER = /^(\(?([a-z]|[ivx]{1,5})[.)]\s|\d{1,6}(\s|-(?=\p{L}))|[-*](?=\p{L}))\s*/iu;

/** What stands between a word and its hint. The colons of "10:30" and "http://" do not. */
export const HINT_SIGN = /:+(?!\/\/|(?<=\d:)\d)|\s(?:-{1,2}|–|[-=]>|→)\s|—|=|\t/;

/** A word that is set apart, as in "**otter** swims" or "[otter] swims". */
const SET_APART = /^(\*\*[^*]+\*\*|`[^`]+`|\[[^\]]+\])[\s:=—–-]+(.+)/;
const COUNT = /\s\d+$/;

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, "");
}

/** A word and perhaps a hint from each line of a list as people type it. */
export function typedRows(lines: Line[], { notes }: Job): Row[] {
  const isListed = lines.length > 1 && most(lines, ({ text }) => DOUBTFUL_MARKER.test(text.trimStart()));
  const items = lines.map(({ line, text }) => {
    const [whole, bare] = [text.trim(), withoutMarker(text)];
    const rest = (isListed && bare === whole ? whole.replace(DOUBTFUL_MARKER, "") : bare) || whole;
    return { line, text: rest, isMarked: rest !== whole };
  });
  const hasCounts =
    items.length > 2 &&
    items.every(({ text }) => COUNT.test(text) && !HINT_SIGN.test(text)) &&
    new Set(items.map(({ text }) => text.replace(COUNT, ""))).size === items.length;
  if (hasCounts) notes.add("counts");
  const isAligned =
    items.length > 1 && most(items, ({ text }) => /\S {3}/.test(text) && !HINT_SIGN.test(text));
  return items.map(({ line, text, isMarked }) => {
    const cells = hasCounts ? [text.replace(COUNT, "")] : cellsOf(text, isAligned ? / {2}/ : HINT_SIGN);
    return { line, cells, isMarked };
  });
}

function cellsOf(text: string, sign: RegExp): string[] {
  const apart = SET_APART.exec(text);
  if (apart) return apart.slice(1);
  const match = sign.exec(text);
  const bracket = text.endsWith(")") ? text.search(/\s\(/) : -1;
  if (bracket > 0 && bracket < (match?.index ?? text.length))
    return [text.slice(0, bracket), text.slice(bracket + 2, -1)];
  const hint = match && text.slice(match.index + match[0].length);
  return hint ? [text.slice(0, match.index), hint] : [text];
}
