// A reading in English, as the command line and `POST /api/lists` give it.

import { entryFlawMessage } from "../../../shared/games/hangman/words/entry-checks.ts";
import {
  entriesOf,
  isQuestion,
  type Layout,
  type Note,
  type Question,
  type ReadLine,
  type Remark,
} from "../../../shared/games/hangman/words/reading.ts";
import type { Reading } from "../../../shared/games/hangman/words/word-list.ts";
import { MAX_HINT_LENGTH } from "../../../shared/text.ts";
import { meansWord } from "./lexicon.ts";
import type { Row } from "./table.ts";
import { withoutMarkdown } from "./typed.ts";

const [HEADER, LINES, COLUMNS, SEPARATOR, LANGUAGE] = [
  "--header or --no-header",
  "--keep LINES or --leave-out LINES",
  "--word-column N and --hint-column N",
  "--separator TEXT",
  "--language L",
];

/** The flags that answer each question. */
const FLAGS: Record<Question, string[]> = {
  encoding: [LANGUAGE, "--encoding NAME"],
  sheet: ["--sheet N"],
  columns: [COLUMNS],
  every_cell: [COLUMNS],
  one_phrase: [SEPARATOR],
  punctuation: [SEPARATOR],
  list_as_hint: ["--word-column 1 or all"],
  many_unplayable: [COLUMNS, SEPARATOR],
  odd_word: [HEADER, LINES],
  odd_heading: [HEADER, LINES],
  odd_hint: [LINES],
  hidden_row: [LINES],
  true_or_false: [LANGUAGE],
};

const CAUSES = {
  repeat: "It repeats an earlier word.",
  hidden: "The row is hidden.",
  layout: "It holds no entry.",
  chosen: "You left it out.",
};

export function readingOf(
  lines: ReadLine[],
  remarks: Remark[],
  layout: Layout,
  names: Row | undefined,
): Reading {
  const reasonOf = ({ flaw, cause }: ReadLine): string =>
    flaw ? entryFlawMessage(flaw) : cause ? CAUSES[cause] : "It is a heading or a comment.";
  const sentences = sentencesFor(layout);
  const flags = new Set(remarks.filter(isQuestion).flatMap(({ kind }) => FLAGS[kind]));
  const title = titleOf(lines, names, layout);
  return {
    words: entriesOf(lines.map((line) => (line.flaw ? { ...line, flaw: undefined } : line))),
    duplicates: lines.filter(({ cause }) => cause === "repeat").length,
    skipped: lines.filter(({ flaw }) => flaw).map((each) => ({ line: each.line, reason: reasonOf(each) })),
    leftOut: lines
      .filter(({ fate }) => fate === "heading" || fate === "left_out")
      .map((each) => ({ line: each.line, text: each.text, reason: reasonOf(each) })),
    notes: [
      ...remarks.map((remark) => labelOf(remark, lines) + sentences[remark.kind]),
      ...(flags.size > 0 ? [`To read it another way, give parlour words ${[...flags].join(", ")}.`] : []),
    ],
    ...(title && { title }),
    ...(flags.size > 0 && { unsure: true }),
  };
}

function titleOf(lines: ReadLine[], names: Row | undefined, { separator }: Layout): string | undefined {
  const above = lines.slice(
    0,
    Math.max(
      0,
      lines.findIndex(({ fate }) => fate === "word"),
    ),
  );
  const isTitle = ({ fate, text, word, hint, line }: ReadLine): boolean =>
    fate === "heading" &&
    line !== names?.line &&
    !(separator && hint && !text.startsWith("#")) &&
    /\p{L}/u.test(text) &&
    !meansWord(word);
  return withoutMarkdown(above.find(isTitle)?.text ?? "").replace(/^[#/["\s]+|[#\]":,;|\s]+$/g, "");
}

/** A question quotes the lines that it is about. */
function labelOf({ kind, lines: numbers, more }: Remark, lines: ReadLine[]): string {
  if (numbers.length === 0) return "";
  const labels = numbers.map((number) => {
    const asked = lines.find(({ line, question }) => line === number && question === kind);
    return asked ? `${number} ("${asked.text}")` : number;
  });
  return `${numbers.length === 1 ? "Line" : "Lines"} ${labels.join(", ")}${more > 0 ? ` and ${more} more` : ""}: `;
}

function sentencesFor({ wordColumn, hintColumn, encoding, sheet }: Layout): Record<Question | Note, string> {
  const hints = hintColumn ? ` and column ${hintColumn} as their hints` : ", with no hints";
  return {
    encoding: `The file is not UTF-8, so it was read as English is usually saved (${encoding}). If letters look wrong, save it as UTF-8.`,
    sheet: `Only sheet ${sheet} of the workbook was read.`,
    columns: `Column ${wordColumn} was read as the words${hints}. To choose, head the columns "Word" and "Hint".`,
    every_cell: "Every cell was read as a word of its own.",
    one_phrase: "Read as one phrase. If these are separate words, put each on a line of its own.",
    punctuation: "Read as one phrase, with its punctuation.",
    list_as_hint: "The list on each line was read as a hint, not as words to play.",
    many_unplayable: "Many entries cannot be played, so the file may have been misread.",
    odd_word: "Read as a word, but it is unlike its neighbours. If it is a heading, put # before it.",
    odd_heading: "Left out as a heading, but it could be a word.",
    odd_hint: "Read as a hint for the word above, but it could be a word.",
    hidden_row: "Left out because it is hidden in the workbook.",
    true_or_false: "The workbook holds only true or false here, so check the word.",
    one_line: "Read as a list of words on one line.",
    spaces: "The text is too long to be one phrase, so it was read as a list of words with spaces between.",
    counts: "The number at the end of every line was left out.",
    few_hints: "Read as a word and its hint.",
    open_quote: "A quotation mark is never closed, so it was read as ordinary text.",
    tall_cell: "A cell in quotation marks runs on over the next line or more.",
    cells_joined: "Cells past the last column were added to the hint.",
    cells_left_out: "Cells past the last column were left out.",
    hidden_sheet: "The workbook has a hidden sheet, which was not read.",
    some_lists: "Only the lists of words were read from the JSON.",
    garbled_hint: "The hint has garbled letters.",
    cut_hint: `The hint was cut to ${MAX_HINT_LENGTH} characters.`,
  };
}
