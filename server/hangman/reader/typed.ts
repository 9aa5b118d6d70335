// Lists that people type, plain or in Markdown: a word on each line, perhaps with a bullet and a hint.

import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type Token } from "marked";
import { type Job, MAX_COLUMNS, most, type Row } from "./table.ts";

/** Far more than any word or hint. Normalising and Markdown take quadratic time on some text. */
export const MAX_CELL_LENGTH = 500;
/** "1.", "2)", "(3)", "#4", "5 -", a bullet or a tick box. "3.14" and "4-wheel drive" have none. */
const MARKER =
  /^(\(?\d{1,6}[.):\]]{1,2}(?!\d)|#\d{1,6}[.):]?|\d{1,6}( [-–]|[-–] )|([-*+] )?\[[ xX]?\]|[-*+–—]\s|[>•◦▪▫■□●○‣⁃·☐✓\uf0b7])\s*/;
/** These also begin "E. coli" and "101 Dalmatians", so they count only where most lines have one. */
const DOUBTFUL_MARKER =
  /^(\(?([a-z]|[ivx]{1,5})[.)]\s|\d{1,6}(\s|-(?=\p{L}))|-(?=\p{L})|\*(?=\p{L}[^*]*$))\s*/iu;
/** What stands between a word and its hint. The colons of "10:30" and "http://" do not. */
export const HINT_SIGN = /:+(?!\/\/|(?<=\d:)\d)|\s(?:-{1,2}|–)\s|[-=]>|[→—=\t]/;
const BRACKETED_HINT = /^(?:([^(]+)\s\((.+)\)|(\[[^\]]+\])\s(.+))$/;
const COUNT = /\s\d+$/;
const MARKDOWN = /[*_`~<\\&]|\]\(/;

export function markerOf(text: string): string {
  return MARKER.exec(text.trimStart())?.[0] ?? "";
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, "");
}

/** Divides each line into a word and perhaps a hint. */
export function typedRows(rows: Row[], job: Job): Row[] {
  const texts = rows.filter(({ role }) => !role).map(({ text }) => text.trim());
  const isListed = texts.length > 1 && most(texts, (text) => DOUBTFUL_MARKER.test(text));
  const isAligned =
    texts.length > 1 && most(texts, (text) => /\p{L} {3}/u.test(text) && !HINT_SIGN.test(text));
  const counted = texts.filter((text) => COUNT.test(text) && !HINT_SIGN.test(text));
  const hasCounts =
    texts.length > 2 && new Set(counted.map((text) => text.replace(COUNT, ""))).size === texts.length;
  if (hasCounts) job.remark("counts");
  return rows.map((row) => {
    const whole = row.text.trim().slice(0, MAX_CELL_LENGTH);
    const marker = markerOf(whole) || (isListed && DOUBTFUL_MARKER.exec(whole)?.[0]) || "";
    const rest = (row.role ? whole.replace(/^(#+|\/\/)\s*/, "") : whole.slice(marker.length)) || whole;
    const parts = divide(hasCounts ? rest.replace(COUNT, "") : rest, isAligned ? / {2}/ : HINT_SIGN);
    return Object.assign(row, parts, { marker: row.marker ?? marker });
  });
}

/** A word that Markdown sets apart ends where its emphasis does. Otherwise it ends at the first sign. */
function divide(source: string, sign: RegExp): Pick<Row, "cells" | "font"> {
  const tokens = MARKDOWN.test(source) ? Lexer.lexInline(source) : [];
  const text = tokens.length > 0 ? textOf(tokens) : source;
  const [first, last] = [tokens[0]?.type, tokens.at(-1)?.type];
  const match = sign.exec(text);
  const lead = textOf(tokens.slice(0, 1));
  const rest = text.slice(lead.length);
  const leads =
    first === "strong" || first === "codespan" || (!match && (first === "em" || first === "link"));
  if (leads && /^[\s:—–]/.test(rest) && (!match || match.index >= lead.length - 1))
    return { cells: [lead, rest.replace(/^[\s:=—–→>-]+/, "")] };
  const [, word, hint] = BRACKETED_HINT.exec(text)?.filter(Boolean) ?? [];
  if (word && hint && !sign.test(word)) return { cells: [word, hint.replace(/^[\s:=—–-]+/, "")] };
  const after = match && text.slice(match.index + match[0].length);
  if (after) return { cells: [text.slice(0, match.index), after] };
  const before = textOf(tokens.slice(0, -1));
  if (before.endsWith(" ") && (last === "codespan" || last === "em"))
    return { cells: [before, text.slice(before.length)] };
  return { cells: [text], font: tokens.length === 1 && first !== "text" ? first : undefined };
}

export function withoutMarkdown(text: string): string {
  return MARKDOWN.test(text) ? textOf(Lexer.lexInline(text.slice(0, MAX_CELL_LENGTH))) : text;
}

function textOf(tokens: Token[]): string {
  const texts = tokens.map((token) => {
    if (token.type === "image" || /^<(br|!--)/i.test(token.raw)) return " ";
    if ("tokens" in token && token.tokens) return textOf(token.tokens);
    return "text" in token ? decodeHTMLStrict(String(token.text)) : " ";
  });
  return texts.join("");
}

export function isListOfWords(text: string): boolean {
  const parts = text.split(/[,;|]/, MAX_COLUMNS);
  return parts.length > 2 && most(parts, (part) => !part.trim().includes(" "));
}
