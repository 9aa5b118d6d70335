import { isColumnName, namedColumns } from "./column-names.ts";
import type { Job } from "./job.ts";
import { MAX_COLUMNS, most } from "./table.ts";
import { HINT_SIGN, type Line, withoutMarker } from "./typed.ts";

const USUAL = ["\t", "|", ";", ","];
/** Such as "/////" or "~": signs that no word or sentence is written with. */
const UNUSUAL = /([/&_-])\1+| \/ |[~@#$%^+\\<>§¦]+|\*{3,}/;
const SAMPLE_LINES = 200;

/** The separator of the table in these lines, unless they are a typed list. */
export function separatorOf(lines: Line[], job: Job): string | undefined {
  const named = USUAL.find((sign) =>
    lines.slice(0, 20).some(({ text }, index) => {
      const cells = text.split(sign, MAX_COLUMNS);
      const isTop = index === 0 && cells.length > 1 && !HINT_SIGN.test(cells[0] ?? "");
      return cells.some(isColumnName) && (isTop || namedColumns(cells).every(Boolean));
    }),
  );
  if (named) return named;

  const sample = lines
    .filter((_, index) => index % Math.ceil(lines.length / SAMPLE_LINES) === 0)
    .map(({ text }) => withoutMarker(text).replace(/"[^"]*"/g, "quoted"))
    .filter((text) => !text.endsWith(":"));
  const [unusual = "\n"] = UNUSUAL.exec(sample.at(sample.length / 2) ?? "") ?? [];
  const isShared =
    sample.length > 1 && most(sample, (text) => text.includes(unusual) && !HINT_SIGN.test(text));
  const signs = [...USUAL, HINT_SIGN, ...(isShared ? [unusual] : [])];
  const scores = signs.map(() => 0);
  for (const text of sample) {
    const places = signs.map((sign) => (typeof sign === "string" ? text.indexOf(sign) : text.search(sign)));
    const first = Math.min(...places.filter((place) => place >= 0));
    // Hints hold punctuation more often than words do, so a line's first sign counts for more, as does a tab.
    for (const [at, place] of places.entries())
      if (place >= 0) scores[at] = (scores[at] ?? 0) + (place === first || at === 0 ? 3 : 1);
  }
  const sign = signs[scores.indexOf(Math.max(1, ...scores))];
  // A few commas with spaces after them belong to phrases, such as "Ready, steady, go".
  const isPhrasing =
    most(sample, (text) => !text.includes(",")) && !sample.some((text) => /,[^\s\d]/.test(text));
  if (sign === unusual) job.note("separator");
  return typeof sign !== "string" || (sign === "," && isPhrasing) ? undefined : sign;
}
