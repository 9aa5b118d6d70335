import { type Line, most } from "./draft.ts";
import { withoutMarker } from "./markers.ts";

/** What divides the cells of a table, and what notes call it. */
export const SEPARATORS = new Map([
  ["\t", "tabs"],
  ["|", "bars"],
  [";", "semicolons"],
  [",", "commas"],
]);

/** What stands between a word and its hint in a typed list. The colons of "10:30" and "http://" do not. */
export const HINT_SIGN = /:(?!\/\/|(?<=\d:)\d)|\s(?:-{1,2}|–|[-=]>|→)\s|—|=|\t/;

const SAMPLE_LINES = 200;

/** The separator of the table in these lines, unless they are a typed list of one entry a line. */
export function separatorOf(lines: Line[]): string | undefined {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const sample = lines
    .filter((_, index) => index % step === 0)
    .map(({ text }) => withoutMarker(text).replace(/"[^"]*"/g, "quoted"))
    .filter((text) => !text.endsWith(":"));

  const signs = [...SEPARATORS.keys(), HINT_SIGN];
  const scores = signs.map(() => 0);
  for (const text of sample) {
    const places = signs.map((sign) => (typeof sign === "string" ? text.indexOf(sign) : text.search(sign)));
    const first = Math.min(...places.filter((place) => place >= 0));
    // Hints hold punctuation more often than words do, so the first sign on a line counts for more.
    for (const [index, place] of places.entries()) {
      if (place >= 0) scores[index] = (scores[index] ?? 0) + (place === first || index === 0 ? 3 : 1);
    }
  }
  const best = Math.max(...scores);
  const sign = signs[scores.indexOf(best)];
  if (best === 0 || typeof sign !== "string") return undefined;
  return sign !== "," || commasDivide(sample) ? sign : undefined;
}

/** A few commas with spaces after them belong to phrases, such as "Ready, steady, go". */
function commasDivide(sample: string[]): boolean {
  return !most(sample, (text) => !text.includes(",")) || sample.some((text) => /,[^\s\d]/.test(text));
}
