// Anki's exports. The `#` lines at the top say how the notes are laid out, and the fields are raw HTML.

import { decodeHTML } from "entities/decode";
import { SEPARATORS } from "../../../shared/games/hangman/words/reading.ts";
import { namedColumns } from "./column-names.ts";
import { filled, type Job, MAX_COLUMNS, type Row, type Table } from "./table.ts";

const HEADER = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)/gm;
/** What gives away an export from before Anki wrote header lines. */
const FIELD_MARKUP = /\{\{c\d+::|\[sound:|\t.{0,500}(<br ?\/?>|<div>|&nbsp;)/;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const QUESTION = /\?\s*$/;

type Headers = Map<string | undefined, string>;

export function ankiHeaders(text: string): { separator: string; headers: Headers } | undefined {
  const start = text.slice(0, 2_000);
  const headers = new Map(
    [...start.matchAll(HEADER)].map(([, key, value = ""]) => [key, value.trim() || value]),
  );
  if (headers.size === 0 && !FIELD_MARKUP.test(start)) return undefined;
  const name = headers.get("separator") || ([..."\t|;,"].find((sign) => text.includes(sign)) ?? "none");
  return { separator: SEPARATORS.get(name.toLowerCase()) ?? name, headers };
}

export function ankiTable(notes: Row[], headers: Headers, separator: string, job: Job): Table {
  const own = ["guid", "notetype", "deck", "tags"].map((use) => Number(headers.get(`${use} column`)) - 1);
  const [front = 0, back = 1] = [0, 1, 2, 3, 4, 5].filter((index) => !own.includes(index));
  const named = namedColumns(headers.get("columns")?.split(separator, MAX_COLUMNS) ?? []);
  const isChosen = job.choices.wordColumn !== undefined;
  const rows = notes.flatMap((note): Row | Row[] => {
    if (note.text.search(HEADER) === 0 || (note.text.startsWith("# ") && note.cells.length === 1))
      return { ...note, role: "layout" };
    const fields = note.cells.map((cell, index) => (own.includes(index) && !isChosen ? "" : cell));
    const cells = headers.get("html") === "false" ? fields : fields.map(withoutHtml);
    const [question = "", answer = ""] = [cells[front], cells[back]];
    const card = (word: string, hint: string): Row => ({
      ...note,
      cells: Object.assign([...cells], { [front]: word, [back]: hint }),
    });
    const sentence = question.slice(0, 2_000);
    const gaps = [...sentence.matchAll(CLOZE)].map(([, word = ""]) =>
      card(word, sentence.replace(CLOZE, "___")),
    );
    if (gaps.length > 0) return gaps;
    const isAsked =
      !isChosen && QUESTION.test(question) && filled([answer]).length > 0 && !QUESTION.test(answer);
    return isAsked ? card(answer, question) : { ...note, cells };
  });
  const namesBoth = named.every(Boolean) && named[0] !== front + 1;
  return { kind: "anki", rows, separator, columns: namesBoth ? named : undefined };
}

function withoutHtml(field: string): string {
  const spaced = field.replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, ""));
}
