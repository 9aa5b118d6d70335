// Gives every row of a table its fate.

import { entryFlawOf, GARBLED, Repeats } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { Layout, ReadLine } from "../../../shared/games/hangman/words/reading.ts";
import { lengthOf, MAX_HINT_LENGTH } from "../../../shared/text.ts";
import { BOOLEAN } from "./lexicon.ts";
import { markOddLines } from "./odd-lines.ts";
import { most } from "./sampling.ts";
import { type Candidate, filled, type Job, MAX_COLUMNS, openRows, type Table } from "./table.ts";
import { HINT_SIGN, isListOfWords, markerOf, plainCell, withoutMarkdown, withoutMarker } from "./typed.ts";

const WRAPPED = /^(?:"([^"]+)"|'(.+)'|“(.+)”|‘(.+)’|«(.+)»|\*+([^*]+)\*+|\[([^\]]+)\]|\(([^)]+)\))$/;
const LIGATURE_OR_WIDE = /[\ufb00-\ufb06\uff01-\uff5e]/g;
const MAX_QUOTED_LENGTH = 200;

export function linesOf(table: Table, layout: Layout, job: Job): ReadLine[] {
  const rows = candidatesOf(table, layout, job);
  if (table.kind === "typed" || table.kind === "cells") markOddLines(rows, layout.header, job);
  markDoubts(rows, table, job);
  const [kept, dropped] = [new Set(job.choices.keep), new Set(job.choices.leaveOut)];
  const lines = rows.flatMap((row): ReadLine | ReadLine[] => {
    const { line, word, hint } = row;
    const { role, question }: Partial<Candidate> = kept.has(line) ? {} : row;
    const read = { line, text: plainCell(row.text).slice(0, MAX_QUOTED_LENGTH), word, hint, question };
    if (dropped.has(line)) return { ...read, fate: "left_out", cause: "chosen", question: undefined };
    if (role === "layout" || role === "hidden") return { ...read, fate: "left_out", cause: role };
    if (role) return { ...read, fate: role === "hint" ? role : "heading" };
    if (layout.wordColumn !== "all") return { ...read, fate: "word" };
    const words = filled(row.cells).map((cell) => ({ text: plainCell(cell), word: bareWord(cell) }));
    return words.map((each) => ({ ...each, line, fate: "word", question }));
  });
  job.limit(lines.filter(({ fate }) => fate === "word").length);
  checkWords(lines, job);
  return lines;
}

/** Each row's word and hint. A hint in the last column may hold the separator, as in `Fig,Soft, sweet`. */
function candidatesOf({ rows, kind }: Table, layout: Layout, job: Job): Candidate[] {
  const { wordColumn, hintColumn, separator = "" } = layout;
  const [wordAt, hintAt] = wordColumn === "all" ? [1, 2] : [wordColumn, hintColumn];
  const widths = rows
    .slice(0, 200)
    .flatMap(({ cells, role }) => (cells.length > 1 && role !== "heading" ? cells.length : []));
  const width = Math.max(Math.min(...widths, MAX_COLUMNS), wordAt, hintAt);
  const joinsHint = hintColumn === width && /^[,;]$/.test(separator);
  return rows.map((row, index) => {
    const { cells, role } = row;
    const entry = (word: string, hint = "", isAside = false): Candidate =>
      Object.assign(row, { word, hint, isAside });
    const [cell = "", hintCell = ""] = [cells[wordAt - 1], cells[hintAt - 1]];
    if (kind === "json" || kind === "anki") return entry(plainCell(cell), plainCell(hintCell));
    if (role === "hint") return entry(plainCell(withoutMarkdown(withoutMarker(row.text))));

    const extra = wordColumn !== "all" && !role && kind === "cells" ? filled(cells.slice(width)) : [];
    if (extra.length > 0) job.remark(joinsHint ? "cells_joined" : "cells_left_out", row.line);
    const parts = filled([hintCell, ...(joinsHint ? extra : [])]).map((part) => part.trim());
    const hint = unwrap(plainCell(parts.join(`${separator} `)));
    row.marker ??= markerOf(cell) || undefined;
    if (cell.trim() || (hint && index > 0)) return entry(bareWord(cell), hint);
    // A title is often not in the words' column, and a row may hold only a number or a tick box.
    const aside = bareWord(filled(cells)[0] ?? "");
    if (!/\p{L}/u.test(aside) || BOOLEAN.test(aside)) row.role ??= "layout";
    return entry(aside, hint, true);
  });
}

/** Asks about the rows that could have been meant another way, whatever their neighbours look like. */
function markDoubts(rows: Candidate[], { kind, sheet }: Table, job: Job): void {
  const { separator, wordColumn, language } = job.choices;
  const entries = openRows(rows);
  const isTyped = kind === "typed" && !separator && !wordColumn;
  const isHinted = most(entries, ({ hint }) => hint);
  const sharesMarks =
    entries.length > 1 && most(entries, ({ word }) => /\p{L}([/*_-]+|\.{2,}|[. ] )\p{L}/u.test(word));
  if (isTyped && most(entries, ({ hint }) => isListOfWords(hint))) job.remark("list_as_hint");
  for (const row of rows) {
    const { role, text, word, hint } = row;
    // "#hashtag,a label" has a comment's mark and an entry's shape.
    if (role === "heading" && hint && /^(#+|\/\/)[^\s#]/.test(text)) row.question = "odd_heading";
    if (role === "hidden") row.question = "hidden_row";
    // What cannot be played is no word either way, so there is nothing to ask.
    if (row.question && entryFlawOf(word)) row.question = undefined;
    if (role || row.question) continue;
    if (isTyped && hint && !isHinted) job.remark("few_hints", row.line);
    const isUndivided = isTyped
      ? sharesMarks || /[,;|]./.test(word)
      : kind === "cells" && isHinted && HINT_SIGN.test(word);
    if (sheet && !language && BOOLEAN.test(word)) row.question = "true_or_false";
    else if (!hint && isUndivided) row.question = "punctuation";
    else if (!hint && isTyped && entries.length === 1 && word.includes(" ")) row.question = "one_phrase";
  }
}

/** Leaves out what cannot be played or is a repeat. A word keeps its first spelling, and the first hint that it has. */
function checkWords(lines: ReadLine[], job: Job): void {
  const repeats = new Repeats<ReadLine>();
  for (const line of lines) {
    if (line.fate === "word") {
      line.flaw = entryFlawOf(line.word);
      const first = line.flaw ? line : repeats.firstPlace(line.word, line);
      first.hint ||= line.hint;
      if (first !== line) line.cause = "repeat";
      if (line.flaw || line.cause) line.fate = "left_out";
      // A word that comes again among the others is no heading, and nothing hangs on the repeat.
      if (line.cause && !line.question && first.question === "odd_word") first.question = undefined;
      if (line.cause) line.question = undefined;
    }
  }
  for (const line of lines) {
    const hint = line.fate === "hint" ? line.word : line.fate === "word" ? (line.hint ?? "") : "";
    if (GARBLED.test(hint)) job.remark("garbled_hint", line.line);
    if (lengthOf(hint) > MAX_HINT_LENGTH) job.remark("cut_hint", line.line);
    if (line.question) job.remark(line.question, line.line);
  }
  const [flawed, words] = [lines.filter(({ flaw }) => flaw), lines.filter(({ fate }) => fate === "word")];
  if (flawed.length > Math.max(1, words.length / 2) && !job.choices.wordColumn) job.remark("many_unplayable");
}

function bareWord(cell: string): string {
  const word = withoutMarker(plainCell(cell)).replace(LIGATURE_OR_WIDE, (letters) =>
    letters.normalize("NFKC"),
  );
  return unwrap(word.replace(/[,;:]$/, "")).replace(/ ?:$/, "");
}

/** Without the quotes around it, or the apostrophe that keeps a spreadsheet from taking it for a formula. */
function unwrap(cell: string): string {
  return (WRAPPED.exec(cell)?.slice(1).join("") ?? cell.replace(/^'(?=[=+@-])/, "")).trim();
}
