import { isColumnName } from "./column-names.ts";
import type { Line } from "./lines.ts";
import type { Notes } from "./notes.ts";
import { most } from "./table.ts";
import { HINT_SIGN, withoutMarker } from "./typed.ts";

const USUAL = ["\t", "|", ";", ","];
/** Such as "/////" or "~": signs that no word or sentence is written with. */
const UNUSUAL = /[~@#$%^+\\/<>§¦]+|\*{3,}|_{2,}|-{2,}/;
const SAMPLE_LINES = 200;

/** The separator of the table in these lines, unless they are a typed list. */
export function separatorOf(lines: Line[], notes: Notes): string | undefined {
  const [top = ""] = lines.slice(0, 1).map(({ text }) => text);
  const named = USUAL.find((sign) => top.includes(sign) && top.split(sign, 50).some(isColumnName));
  if (named && lines.length > 1) return named;

  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const sample = lines
    .filter((_, index) => index % step === 0)
    .map(({ text }) => withoutMarker(text).replace(/"[^"]*"/g, "quoted"))
    .filter((text) => !text.endsWith(":"));
  const [unusual] = UNUSUAL.exec(sample[Math.floor(sample.length / 2)] ?? "") ?? [];
  const isOnMostLines = unusual && sample.length > 1 && most(sample, (text) => text.includes(unusual));
  const signs = [...USUAL, HINT_SIGN, ...(isOnMostLines ? [unusual] : [])];

  const places = sample.map((text) =>
    signs.map((sign) => (typeof sign === "string" ? text.indexOf(sign) : text.search(sign))),
  );
  const scores = signs.map((_, index) => places.reduce((sum, each) => sum + scoreOf(each, index), 0));
  const sign = Math.max(...scores) > 0 ? signs[scores.indexOf(Math.max(...scores))] : undefined;
  if (typeof sign !== "string" || (sign === "," && !commasDivide(sample))) return undefined;
  if (sign === unusual) notes.add("separator");
  return sign;
}

/** Hints hold punctuation more often than words do, so a line's first sign counts for more, as does a tab. */
function scoreOf(places: number[], index: number): number {
  const place = places[index] ?? -1;
  if (place < 0) return 0;
  return index === 0 || places.every((other) => other < 0 || other >= place) ? 3 : 1;
}

/** A few commas with spaces after them belong to phrases, such as "Ready, steady, go". */
function commasDivide(sample: string[]): boolean {
  return !most(sample, (text) => !text.includes(",")) || sample.some((text) => /,[^\s\d]/.test(text));
}
