import { median } from "./measure.ts";
import { SERVERS } from "./servers.ts";

/** Whole numbers from 100, and three digits below that. */
export function figure(value) {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

/** One measure: `read` takes it from a sample. Its `target` is `{ ratio, aim }`, `{ under }` or `{ exactly }`. */
export function row(label, unit, read, target) {
  return { label, unit, read, target };
}

export function markdown(lines) {
  const [head, ...body] = lines;
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A table with a column for each variant. Ratios are to `base`, and targets apply to `judged`. */
export function compare(samples, rows, { base, judged } = {}) {
  const variants = [...samples.keys()];
  const hasTargets = samples.has(judged) && rows.some(({ target }) => target);
  const head = ["measure", ...variants.map((variant) => SERVERS[variant]?.title ?? variant)];
  const body = rows.map((measure) => {
    const summaries = new Map(variants.map((each) => [each, summarise(samples, each, base, measure)]));
    const cells = [measure.label, ...[...summaries.values()].map((summary) => cell(summary, measure.unit))];
    return hasTargets ? [...cells, verdict(summaries.get(judged), measure)] : cells;
  });
  return markdown([hasTargets ? [...head, "target"] : head, ...body]);
}

/** The ratio is the median of each repeat's own, since drift is least between neighbouring samples. */
function summarise(samples, variant, base, { read, target }) {
  const values = samples.get(variant).map(read);
  const bases = target?.ratio && variant !== base ? samples.get(base)?.map(read) : undefined;
  const ratio = bases?.every((each) => each > 0)
    ? median(values.map((value, repeat) => value / bases[repeat]))
    : undefined;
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

function verdict({ value, values, ratio }, { target, unit }) {
  const say = (goal, isMet) => `${goal}: ${isMet ? "met" : "**missed**"}`;
  if (!target) return "";
  if ("under" in target) return say(`under ${withUnit(target.under, unit)}`, value < target.under);
  if ("exactly" in target)
    return say(
      target.exactly,
      values.every((each) => each === target.exactly),
    );
  if (ratio === undefined) return "no ratio";
  const must = say(`${target.ratio}×`, ratio <= target.ratio);
  return target.aim ? `${must}; ${say(`aim ${target.aim}×`, ratio <= target.aim)}` : must;
}
