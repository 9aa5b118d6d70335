// Anki's exports. The `#` lines at the top say how the notes are laid out, and the fields are raw HTML.

import { decodeHTML } from "entities/decode";
import { SEPARATORS } from "../../../shared/games/hangman/words/reading.ts";
import { namedColumns } from "./lexicon.ts";
import { most } from "./sampling.ts";
import { type Job, openRows, type Row, type Table } from "./table.ts";

const HEADER = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)/gm;
/** What gives away an export from before Anki wrote header lines. */
const FIELD_MARKUP = /\{\{c\d+::|\[sound:|^[^|\n]{0,500}\t.{0,500}(<br ?\/?>|<div>|&nbsp;)/m;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const QUESTION = /\?\s*$/;

/** The notes of the text, if Anki wrote it. */
export function readAnki(
  text: string,
  { choices }: Job,
  rowsOf: (separator: string) => Row[],
): Table | undefined {
  const start = text.slice(0, 2_000);
  const headers = new Map(
    [...start.matchAll(HEADER)].map(([, key, value = ""]) => [key, value.trim() || value]),
  );
  if (headers.size === 0 && !FIELD_MARKUP.test(start)) return undefined;
  const name = headers.get("separator") || ([..."\t|;,"].find((sign) => text.includes(sign)) ?? "none");
  const separator = choices.separator ?? SEPARATORS.get(name.toLowerCase()) ?? name;
  const uses = choices.wordColumn ? [] : ["guid", "notetype", "deck", "tags"];
  const own = uses.map((use) => Number(headers.get(`${use} column`)) - 1);
  const [front = 0, back = 1] = [0, 1, 2, 3, 4, 5].filter((index) => !own.includes(index));

  const notes = rowsOf(separator);
  for (const note of notes) {
    if (note.text.search(HEADER) === 0 || (note.text.startsWith("# ") && note.cells.length === 1))
      note.role = "layout";
    const fields = note.cells.map((cell, index) => (own.includes(index) ? "" : cell));
    note.cells = headers.get("html") === "false" ? fields : fields.map(withoutHtml);
  }
  const [declared, top] = [notes.find(({ text }) => text.startsWith("#columns:")), openRows(notes)[0]];
  if (declared) declared.cells = declared.text.slice("#columns:".length).split(separator);
  // A deck that was written by hand may begin with a row such as "Front, Back".
  else if (top && choices.header !== false && namedColumns(top.cells).every(Boolean)) top.role = "names";
  const names = declared ?? (top?.role && top);
  const isQuiz = most(openRows(notes), ({ cells }) => QUESTION.test(cells[front]?.slice(0, 2_000) ?? ""));
  const rows = notes.flatMap((note): Row | Row[] => {
    const [question = "", answer = ""] = [note.cells[front]?.slice(0, 2_000), note.cells[back]];
    const card = (word: string, hint: string): Row => ({
      ...note,
      cells: Object.assign([...note.cells], { [front]: word, [back]: hint }),
    });
    const gaps = [...question.matchAll(CLOZE)].map(([, word = ""]) =>
      card(word, question.replace(CLOZE, "___")),
    );
    const isQuestion = QUESTION.test(question) || (isQuiz && question.length > answer.length);
    const isAsked = !choices.wordColumn && isQuestion && answer.trim() && !QUESTION.test(answer);
    return gaps.length > 0 ? gaps : isAsked ? card(answer, question) : note;
  });
  return { kind: "anki", rows, separator, names };
}

function withoutHtml(field: string): string {
  const spaced = field.replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, ""));
}
