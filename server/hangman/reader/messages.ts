// The reader's remarks and faults in English, as the command line and `POST /api/lists` give them.

import {
  type Deed,
  type Doubt,
  isDoubt,
  type Layout,
  type Remark,
} from "../../../shared/games/hangman/words/reading.ts";
import type { Reading } from "../../../shared/games/hangman/words/word-list.ts";
import { MAX_HINT_LENGTH } from "../../../shared/text.ts";

const NAME_THE_COLUMNS = 'To choose for yourself, head the columns "Word" and "Hint".';
const [HEADER, COLUMNS, SEPARATOR] = [
  "--header or --no-header",
  "--word-column N and --hint-column N",
  "--separator TEXT",
];

/** The flags that settle each doubt. */
const FLAGS: Record<Doubt, string[]> = {
  encoding: ["--encoding NAME"],
  sheet: ["--sheet N"],
  separator: [SEPARATOR],
  open_quote: [],
  maybe_title: [HEADER],
  maybe_header: [HEADER],
  columns: [COLUMNS],
  one_column: [COLUMNS],
  every_cell: [COLUMNS],
  one_phrase: [SEPARATOR],
  punctuation: [SEPARATOR],
  list_as_hint: [SEPARATOR],
  many_unplayable: [COLUMNS, SEPARATOR],
};

export function notesOf(remarks: Remark[], layout: Layout): string[] {
  const sentences = sentencesFor(layout);
  const flags = new Set(remarks.filter(isDoubt).flatMap(({ kind }) => FLAGS[kind]));
  return [
    ...remarks.map((remark) => labelOf(remark) + sentences[remark.kind]),
    ...(flags.size > 0 ? [`To read it another way, give parlour words ${[...flags].join(", ")}.`] : []),
  ];
}

function labelOf({ lines, more }: Remark): string {
  if (lines.length === 0) return "";
  return `${lines.length === 1 ? "Line" : "Lines"} ${lines.join(", ")}${more > 0 ? ` and ${more} more` : ""}: `;
}

function sentencesFor({
  wordColumn,
  hintColumn,
  separator,
  encoding = "",
  sheet,
}: Layout): Record<Doubt | Deed, string> {
  const separators =
    { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" }[separator ?? ""] ?? "separators";
  return {
    encoding: encoding.startsWith("utf")
      ? `The file is ${encoding.toUpperCase()}, but some of its characters are damaged.`
      : `The file is not UTF-8, so it was read as ${encoding.replace(/^w/, "W")}. If letters look wrong, save it as UTF-8.`,
    sheet: `Only sheet ${sheet} of the workbook was read.`,
    separator: `Each line was divided at "${separator}".`,
    open_quote: "A quotation mark is never closed, so quotation marks were read as ordinary text.",
    maybe_title: "Read as a word. If it is a title, put # before it.",
    maybe_header: "Read as an entry, but it may be a heading.",
    columns: `Column ${wordColumn} was read as the words and column ${hintColumn} as their hints. ${NAME_THE_COLUMNS}`,
    one_column: `Only column ${wordColumn} was read, with no hints. ${NAME_THE_COLUMNS}`,
    every_cell: `Everything between the ${separators} was read as a word of its own.`,
    one_phrase: "Read as one phrase. If these are separate words, put each on a line of its own.",
    punctuation: "Read as one phrase, with its punctuation.",
    list_as_hint:
      "The list on each line was read as a hint. To play those words, put each on a line of its own.",
    many_unplayable: "Many entries cannot be played, so the file may have been misread.",
    heading: "Read as a heading or comment, and left out.",
    one_line: "Read as a list of words on one line.",
    spaces: "The text is too long to be one phrase, so it was read as a list of words with spaces between.",
    counts: "The number at the end of every line was left out.",
    few_hints: "Read as a word and its hint.",
    tall_cell: "A cell in quotation marks runs on over the next line or more.",
    cells_joined: "Cells past the last column were added to the hint.",
    cells_left_out: "Cells past the last column were left out.",
    some_lists: "Only the lists of words were read from the JSON.",
    garbled_hint: "The hint has garbled letters.",
    cut_hint: `The hint was cut to ${MAX_HINT_LENGTH} characters.`,
  };
}

export function noWordsMessage({ skipped: [first], notes, unsure }: Reading): string {
  if (!first) return "The file holds no words.";
  const advice = unsure ? ` ${notes.at(-1)}` : "";
  return `The file holds no words that can be played. Line ${first.line}: ${first.reason}${advice}`;
}
