// Gives every row of a table its fate.

import { stripVTControlCharacters } from "node:util";
import { entryFlawOf, GARBLED, Repeats } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { Layout, Question, ReadLine } from "../../../shared/games/hangman/words/reading.ts";
import { lengthOf, MAX_HINT_LENGTH, plainLine } from "../../../shared/text.ts";
import { BOOLEAN } from "./columns.ts";
import { judge, type Verdict } from "./odd-lines.ts";
import { type Candidate, filled, type Job, MAX_COLUMNS, most, type Table } from "./table.ts";
import { HINT_SIGN, isListOfWords, MAX_CELL_LENGTH, markerOf, withoutMarker } from "./typed.ts";

const WRAPPED = /^(?:"([^"]+)"|'(.+)'|“(.+)”|‘(.+)’|«(.+)»|\*+([^*]+)\*+|\[([^\]]+)\]|\(([^)]+)\))$/;
const LIGATURE_OR_WIDE = /[\ufb00-\ufb06\uff01-\uff5e]/g;
const MAX_QUOTED_LENGTH = 200;
const WORD: Verdict = { fate: "word" };
const LEFT_OUT: Verdict = { fate: "left_out", cause: "chosen" };

export function linesOf(table: Table, layout: Layout, job: Job): ReadLine[] {
  const all = candidatesOf(table, layout, job);
  const open = all.filter(({ role }) => !role);
  const isFromProgram = table.kind === "json" || table.kind === "anki";
  const verdicts = judge(
    isFromProgram ? [] : open,
    layout.header,
    layout.header ? undefined : job.choices.header,
  );
  const [kept, dropped] = [new Set(job.choices.keep), new Set(job.choices.leaveOut)];
  const ask = questionsOn(open, table, layout, job);

  const lines = all.flatMap((row): ReadLine | ReadLine[] => {
    const { line, word, hint } = row;
    const chosen = dropped.has(line) ? LEFT_OUT : kept.has(line) ? WORD : undefined;
    const { fate, cause, question } = chosen ??
      fateOf(row) ??
      verdicts.get(row) ?? { fate: "word", question: ask(row) };
    if (fate === "word" && layout.wordColumn === "all")
      return filled(row.cells).map((cell) => ({
        line,
        text: plainCell(cell),
        word: bareWord(cell),
        fate,
        question,
      }));
    return { line, text: plainCell(row.text).slice(0, MAX_QUOTED_LENGTH), word, hint, fate, cause, question };
  });
  job.limit(lines.filter(({ fate }) => fate === "word").length);
  checkWords(lines, job);
  return lines;
}

/** The fate of a row that the file's own syntax has given a role. */
function fateOf({ role, word, hint, text }: Candidate): Verdict | undefined {
  if (!role) return undefined;
  if (role === "hint") return { fate: "hint", question: "odd_hint" };
  if (role === "layout") return { fate: "left_out", cause: "layout" };
  const couldBeWord = !entryFlawOf(word);
  if (role === "hidden")
    return { fate: "left_out", cause: "hidden", question: couldBeWord ? "hidden_row" : undefined };
  // "#hashtag,a label" has a comment's mark and an entry's shape.
  const isLikeEntry = couldBeWord && /^(#+|\/\/)[^\s#]/.test(text) && hint !== "";
  return { fate: "heading", question: isLikeEntry ? "odd_heading" : undefined };
}

/** Each row's word and hint. A hint in the last column may hold the separator, as in `Fig,Soft, sweet`. */
function candidatesOf(
  { rows, kind }: Table,
  { wordColumn, hintColumn, separator }: Layout,
  job: Job,
): Candidate[] {
  const [wordAt, hintAt] = wordColumn === "all" ? [1, 2] : [wordColumn, hintColumn];
  const widths = rows
    .slice(0, 200)
    .flatMap(({ cells, role }) => (cells.length > 1 && role !== "heading" ? cells.length : []));
  const width = Math.max(Math.min(...widths, MAX_COLUMNS), wordAt, hintAt);
  const joinsHint = kind === "cells" && hintColumn === width && /^[,;]$/.test(separator ?? "");
  return rows.map((row, index) => {
    const { cells, line } = row;
    const extra = kind === "cells" && wordColumn !== "all" && !row.role ? filled(cells.slice(width)) : [];
    if (extra.length > 0) job.remark(joinsHint ? "cells_joined" : "cells_left_out", line);
    const parts = filled([cells[hintAt - 1] ?? "", ...(joinsHint ? extra : [])]);
    const [cell, hint] = [
      cells[wordAt - 1] ?? "",
      plainCell(parts.map((part) => part.trim()).join(`${separator} `)),
    ];
    const isExact = kind === "json" || kind === "anki";
    // A title is often not in the words' column, and a row may hold only a number or a tick box.
    const isAside = !isExact && !cell.trim() && !(hint && index > 0);
    const word = isExact ? plainCell(cell) : bareWord(isAside ? (filled(cells)[0] ?? "") : cell);
    const isText = /\p{L}/u.test(word) && !BOOLEAN.test(word) && !row.booleans?.length;
    return Object.assign(row, {
      role: row.role ?? (isAside && !isText ? "layout" : undefined),
      isAside,
      marker: row.marker ?? (markerOf(cell) || undefined),
      word,
      hint: isExact ? hint : unwrap(hint),

      isUnderHeading: /heading|names|layout/.test(rows[index - 1]?.role ?? ""),
    });
  });
}

/** Finds the words that could have been meant another way, whatever their neighbours look like. */
function questionsOn(
  rows: Candidate[],
  { kind }: Table,
  layout: Layout,
  job: Job,
): (row: Candidate) => Question | undefined {
  const { separator, wordColumn, language } = job.choices;
  const isTyped = kind === "typed" && !separator && !wordColumn;
  const isHinted = most(rows, ({ hint }) => hint);
  const sharesMarks =
    rows.length > 1 && most(rows, ({ word }) => /\p{L}([/*_]+|-{2,}|\.{2,}| {2})\p{L}/u.test(word));
  if (isTyped && most(rows, ({ hint }) => isListOfWords(hint))) job.remark("list_as_hint");
  return ({ word, hint, line, booleans }) => {
    if (!language && booleans?.includes(Number(layout.wordColumn))) return "true_or_false";
    if (isTyped && hint && !isHinted) job.remark("few_hints", line);
    if (kind === "cells" && isHinted && !hint && HINT_SIGN.test(word)) return "punctuation";
    if (!isTyped || hint) return undefined;
    if (sharesMarks || /[,;|]./.test(word)) return "punctuation";
    return rows.length === 1 && word.includes(" ") ? "one_phrase" : undefined;
  };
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

function plainCell(cell: string): string {
  return plainLine(stripVTControlCharacters(cell.trim().slice(0, MAX_CELL_LENGTH)));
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
