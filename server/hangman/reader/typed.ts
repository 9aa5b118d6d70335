// Lists that people type, plain or in Markdown: a word on each line, perhaps with a bullet and a hint.

import { stripVTControlCharacters } from "node:util";
import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type Token } from "marked";
import { plainLine } from "../../../shared/text.ts";
import { most } from "./sampling.ts";
import { type Job, MAX_COLUMNS, openRows, type Row } from "./table.ts";

/** Far more than any word or hint. Normalising and Markdown take quadratic time on some text. */
const MAX_CELL_LENGTH = 500;
/** "1.", "2)", "(3)", "#4", "5 -", a bullet or a tick box. "3.14" and "4-wheel drive" have none. */
const MARKER =
  /^(\(?\d{1,6}[.):\]]{1,2}(?!\d)|#\d{1,6}[.):]?|\d{1,6}( [-–]|[-–] )|([-*+] )?\[[ xX]?\]|[-*+–—:]\s|[>•◦▪▫■□●○‣⁃·☐✓\uf0b7])\s*/;
/** These also begin "E. coli" and "101 Dalmatians", so they count only where most lines have one. */
const DOUBTFUL_MARKER =
  /^(\(?([a-z]|[ivx]{1,5})[.)]\s|\d{1,6}(\s|-(?=\p{L}))|-(?=\p{L})|\*(?=\p{L}[^*]*$))\s*/iu;
/** What stands between a word and its hint. The colons of "10:30" and "http://" do not. */
export const HINT_SIGN = /:+(?!\/\/|(?<=\d:)\d)|\s(?:-{1,2}|–)\s|[-=]>|[→—=：\t]/;
/** The space before a hint that needs no sign. */
const BEFORE_HINT = [
  /\s(?=\(([^()]|\([^()]*\))*\)$|\[|\/\S.*\/)/, // Brackets or phonetics
  /(?<=^\[[^\]]+\])\s/, // A word in brackets
  /\s\(?(n|v[ti]?|adj|adv|prep|conj|noun|verb|adjective|adverb)[.)]./, // A part of speech
  /(?<=\p{sc=Latin}[.?!)]?)\s[^\P{L}\p{sc=Latin}]|(?<=[^\P{L}\p{sc=Latin}])\s\p{sc=Latin}/u, // Another script
];
const COMMENT_MARK = /^(#+(?![#\d])|\/\/)\s*/;
const COUNT = /\s\d+$/;
const MARKDOWN = /[*_`~<\\&]|\]\(/;

export function plainCell(cell: string): string {
  return plainLine(stripVTControlCharacters(cell.trim().slice(0, MAX_CELL_LENGTH)));
}

export function markerOf(text: string): string {
  return MARKER.exec(text.trimStart())?.[0] ?? "";
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, "");
}

/** "1" for any number, "a" for any letter, and "-" for any bullet. */
export function markerKind({ marker = "" }: Row): string {
  return marker && (/\d/.test(marker) ? "1" : /^\(?\p{L}/u.test(marker) ? "a" : "-");
}

export function indentOf({ text }: Row): number {
  return text.search(/\S/);
}

/** Divides each line into a word and perhaps a hint. */
export function typedRows(rows: Row[], job: Job): Row[] {
  const texts = openRows(rows).map(({ text }) => text.trim());
  const mostly = (pattern: RegExp): boolean => texts.length > 1 && most(texts, (text) => pattern.test(text));
  const isListed = mostly(DOUBTFUL_MARKER);
  const sign = !mostly(HINT_SIGN) && mostly(/\p{L} {3}/u) ? / {2}/ : HINT_SIGN;
  const counted = texts.filter((text) => COUNT.test(text) && !HINT_SIGN.test(text));
  const hasCounts =
    texts.length > 2 && new Set(counted.map((text) => text.replace(COUNT, ""))).size === texts.length;
  if (hasCounts) job.remark("counts");
  return rows.map((row) => {
    const whole = row.text.trim().replace(COMMENT_MARK, "").slice(0, MAX_CELL_LENGTH);
    const marker = markerOf(whole) || (isListed && DOUBTFUL_MARKER.exec(whole)?.[0]) || "";
    const rest = whole.slice(marker.length) || whole;
    row.marker ??= marker;
    return Object.assign(row, divide(hasCounts ? rest.replace(COUNT, "") : rest, sign));
  });
}

/** A word ends where Markdown's emphasis of it does, or else at the first sign, or where a hint plainly begins. */
function divide(source: string, sign: RegExp): Pick<Row, "cells" | "font"> {
  const tokens = MARKDOWN.test(source) ? Lexer.lexInline(source) : [];
  const text = tokens.length > 0 ? textOf(tokens) : source;
  const [first, last] = [tokens[0]?.type ?? "", tokens.at(-1)?.type ?? ""];
  const [lead, body] = [textOf(tokens.slice(0, 1)), textOf(tokens.slice(0, -1))];
  const signed = sign.exec(text);
  const isLed = /strong|codespan/.test(first) || (!signed && /^(em|link)$/.test(first));
  const end = Math.min(
    ...[
      isLed && /^[\s:—–]/.test(text.slice(lead.length)) ? lead.length : -1,
      signed && signed.index + signed[0].length < text.length ? signed.index : -1,
      ...BEFORE_HINT.map((space) => text.search(space)),
      !signed && body.endsWith(" ") && /^(em|codespan)$/.test(last) ? body.length : -1,
    ].filter((place) => place > 0),
  );
  if (end === Infinity)
    return { cells: [text], font: tokens.length === 1 && first !== "text" ? first : undefined };
  return { cells: [text.slice(0, end), text.slice(end).replace(/^\s*(:+|[-=]>|[=—–→：]|-+\s)/, "")] };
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
