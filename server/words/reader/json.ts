import { Refusal } from "../../../shared/refusal.ts";
import { namedColumns } from "./column-names.ts";
import type { Draft, Line } from "./draft.ts";
import type { Notes } from "./notes.ts";

const SCALAR = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[^\s,:[\]{}"']+/g;
const MAX_DEPTH = 4;

const BROKEN = new Refusal(
  "invalid",
  "The file looks like JSON, but a bracket, quote or comma is out of place. Mend it, or write one word a line.",
);

/** A string, number or key, with the line that it is on. */
interface Scalar {
  line: number;
  text: string;
}

/** An array's members have no keys. */
type Value = Scalar | Member[];
interface Member {
  key?: Scalar | undefined;
  value: Value;
}

/** Whether the text opens as JSON does. "[Fruits]" and "[ ] Apple" do not. */
export function isJson(lines: Line[]): boolean {
  const opening = lines.slice(0, 2).map(({ text }) => text.trim());
  return /^(\[\s*(["'[{]|\]$|\d+\s*,)|\{\s*(["'}]|\w+:))/.test(opening.join(""));
}

/** Reads arrays of words, of pairs or of records, and objects of words and their hints. */
export function readJson(lines: Line[], maxScalars: number, notes: Notes): Draft[] | Refusal {
  try {
    return draftsIn(parse(lines, maxScalars), notes);
  } catch (error) {
    if (error instanceof SyntaxError) return BROKEN;
    if (error instanceof RangeError)
      return new Refusal("invalid", "The JSON has too many entries, or too many levels, for a word list.");
    throw error;
  }
}

/** JSON.parse keeps no positions, so each scalar is set aside with its line, and its index parsed in its place. */
function parse(lines: Line[], maxScalars: number): Value {
  const scalars: Scalar[] = [];
  const setAside = (source: string, line: number): string => {
    if (scalars.length === maxScalars) throw new RangeError();
    return `"${scalars.push({ line, text: textOf(source) }) - 1}"`;
  };
  const skeleton = lines
    .map(({ number, text }) => text.replace(SCALAR, (source) => setAside(source, number)))
    .join("")
    .replace(/\s+/g, "")
    .replace(/,(?=[\]}])/g, "")
    // A file of one record a line has no commas between them.
    .replaceAll("}{", "},{");

  const restore = (node: unknown, depth: number): Value => {
    if (depth > MAX_DEPTH) throw new RangeError();
    if (typeof node !== "object" || node === null) return scalars[Number(node)] ?? [];
    return Object.entries(node).map(([key, child]) => ({
      key: Array.isArray(node) ? undefined : scalars[Number(key)],
      value: restore(child, depth + 1),
    }));
  };
  const documents: unknown[] = JSON.parse(`[${skeleton}]`);
  return restore(documents.length === 1 ? documents[0] : documents, 0);
}

function textOf(source: string): string {
  if (source.startsWith('"')) return String(JSON.parse(source));
  if (source.startsWith("'")) return source.slice(1, -1).replaceAll("\\'", "'");
  return /^(null|true|false)$/.test(source) ? "" : source;
}

function draftsIn(value: Value, notes: Notes): Draft[] {
  if (!Array.isArray(value)) return [{ line: value.line, word: value.text }];
  if (value[0]?.key) return draftsInObject(value, notes);
  return value.flatMap(({ value: item }) => {
    if (!Array.isArray(item)) return draftsIn(item, notes);
    const [first, second] = item.map(scalarOf);
    if (!first || item[0]?.key || item.length !== 2) return recordIn(item) ?? draftsIn(item, notes);
    notes.add("Each pair was read as a word and its hint.");
    return { line: first.line, word: first.text, hint: second?.text };
  });
}

function draftsInObject(members: Member[], notes: Notes): Draft[] {
  const lists = members.filter(({ value }) => Array.isArray(value));
  if (lists.length > 0) {
    const named = lists[namedColumns(lists.map(({ key }) => key?.text ?? "")).word];
    if (members.length > 1)
      notes.add(`Only the ${named ? "list of words was" : "lists were"} read from the JSON.`);
    return (named ? [named] : lists).flatMap(({ value }) => draftsIn(value, notes));
  }
  notes.add("Each key was read as a word, and its value as the hint.");
  return members.flatMap((member) =>
    member.key ? { line: member.key.line, word: member.key.text, hint: scalarOf(member)?.text } : [],
  );
}

/** The entry in a record such as `{ "word": "Kiwi", "hint": "Also a bird" }`. */
function recordIn(members: Member[]): Draft | undefined {
  const columns = namedColumns(members.map(({ key }) => key?.text ?? ""));
  const word = scalarOf(members[columns.word]);
  return word && { line: word.line, word: word.text, hint: scalarOf(members[columns.hint])?.text };
}

function scalarOf(member: Member | undefined): Scalar | undefined {
  return member && !Array.isArray(member.value) ? member.value : undefined;
}
