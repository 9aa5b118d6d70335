import { median } from "./measure.ts";

/** Whole numbers from 100, and three digits below that. */
export function figure(value) {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

/** One measure: `read` takes it from a sample. Its `bound` is `{ ratio }`, `{ under }` or `{ exactly }`. */
export function row(label, unit, read, bound) {
  return { label, unit, read, bound };
}

export function markdown(lines) {
  const [head, ...body] = lines;
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A table with a column for each variant. Ratios are to the first, and bounds apply to the last. */
export function compare(samples, rows) {
  const hasBounds = rows.some(({ bound }) => bound);
  const [bases] = samples.values();
  const body = rows.map((measure) => {
    const summaries = [...samples.values()].map((each) => summarise(each, bases, measure));
    const cells = [measure.label, ...summaries.map((summary) => cell(summary, measure.unit))];
    return hasBounds ? [...cells, verdict(summaries.at(-1), measure)] : cells;
  });
  return markdown([["measure", ...samples.keys(), ...(hasBounds ? ["bound"] : [])], ...body]);
}

/** The ratio is the median of each repeat's own, since drift is least between neighbouring samples. */
function summarise(samples, bases, { read }) {
  const values = samples.map(read);
  const hasRatio = samples !== bases && bases.every((base) => read(base) > 0);
  const ratio = hasRatio ? median(values.map((value, repeat) => value / read(bases[repeat]))) : undefined;
  return { value: median(values), values, ratio };
}

function cell({ value, values, ratio }, unit) {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(figure);
  const text = `${withUnit(value, unit)}${least === most ? "" : ` (${least}–${most})`}`;
  return ratio === undefined ? text : `**${ratio.toFixed(2)}×** ${text}`;
}

function withUnit(value, unit) {
  return unit === "" || unit === "%" ? `${figure(value)}${unit}` : `${figure(value)} ${unit}`;
}

function verdict({ value, values, ratio }, { bound, unit }) {
  if (!bound) return "";
  const say = (goal, isMet) => `${goal}: ${isMet ? "met" : "**missed**"}`;
  if ("under" in bound) return say(`under ${withUnit(bound.under, unit)}`, value < bound.under);
  if ("ratio" in bound) return say(`${bound.ratio}×`, ratio <= bound.ratio);
  const isExact = values.every((each) => each === bound.exactly);
  return say(bound.exactly, isExact);
}
