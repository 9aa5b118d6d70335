import JSON5 from "json5";
import { namedColumns } from "./lexicon.ts";
import { filled, type Job, MAX_COLUMNS, type Row, type Table, Unreadable } from "./table.ts";

/** "[Fruits]" and "[ ] Apple" do not open as JSON does. */
const OPENING = /^\s*(\[\s*(["'[{]|\]\s*$|\d+\s*,)|\{\s*(["'}]|\w+:))/;
const SCALAR = /"([^"]*)"|\d+/g;

/** One document, a document on each line, or a list as Python or JavaScript writes one. */
const PARSERS: ((text: string) => unknown)[] = [
  JSON.parse,
  (text) => filled(text.split("\n")).map((line): unknown => JSON.parse(line)),
  JSON5.parse,
];

/** The rows of arrays of words, pairs or records, and of objects of words and hints, if the text is JSON. */
export function readJson(whole: string, job: Job): Table | undefined {
  const text = whole.replace(/^(```|#|\/\/).*/gm, "");
  if (!OPENING.test(text)) return undefined;
  const items = parse(text, job);
  job.limit(items.length);
  const keys = [...new Set(items.filter(isRecord).flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  const lines = linesOfScalars(text);
  let line = 1;
  const rows = [keys, ...items].flatMap((item): Row | Row[] => {
    const cells = (isRecord(item) ? keys.map((key) => item[key]) : [item].flat()).map(textOf);
    line = lines.get(filled(cells)[0]) ?? line;
    const role = item === keys ? "names" : undefined;
    return filled(cells).length > 0
      ? { line, text: filled(cells).join(": "), cells, blanksAbove: 0, role }
      : [];
  });
  return { kind: "json", rows, names: keys.length > 0 ? rows[0] : undefined };
}

function parse(text: string, job: Job): unknown[] {
  for (const parser of PARSERS) {
    try {
      return itemsIn(parser(text), job);
    } catch {
      // The next parser may take it.
    }
  }
  throw new Unreadable("broken_json");
}

function itemsIn(value: unknown, job: Job, isInArray = false): unknown[] {
  if (!isRecord(value))
    return [value].flat().flatMap((item) => (isRecord(item) ? itemsIn(item, job, true) : [item]));
  const members = Object.values(value);
  const [words] = namedMembers(value);
  const lists = (Array.isArray(words) ? [words] : members).filter((one) => one instanceof Object);
  if (isInArray && (typeof words === "string" || (lists.length === 0 && members.length > 1))) return [value];
  const pairs = Object.entries(value).map(([key, one]) => [key, isRecord(one) ? namedMembers(one)[1] : one]);
  const holdsWords = members.some((one) => Array.isArray(one) || (isRecord(one) && namedMembers(one)[0]));
  if (lists.length === 0 || (!holdsWords && pairs.every(([, hint]) => hint))) return pairs;
  if (lists.length < members.length) job.remark("some_lists");
  return lists.flatMap((list) => itemsIn(list, job));
}

function namedMembers(record: Record<string, unknown>): unknown[] {
  return namedColumns(Object.keys(record).slice(0, MAX_COLUMNS)).map((at) => Object.values(record)[at - 1]);
}

/** Parsing keeps no positions, so an entry is placed on the first line that holds its text. */
function linesOfScalars(text: string): Map<string | undefined, number> {
  const lines = new Map<string | undefined, number>();
  for (const [index, line] of text.split("\n").entries()) {
    for (const [number, string = number] of line.matchAll(SCALAR))
      lines.set(string, lines.get(string) ?? index + 1);
  }
  return lines;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && !Array.isArray(value);
}

function textOf(value: unknown): string {
  const isScalar = (one: unknown): boolean => typeof one === "string" || typeof one === "number";
  return [value].flat().filter(isScalar).join("; ");
}
