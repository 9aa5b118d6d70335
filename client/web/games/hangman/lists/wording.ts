import { plural, t } from "@lingui/core/macro";
import type { EntryFlaw } from "../../../../../shared/games/hangman/words/entry-checks.ts";
import type { Note, Question, ReadLine } from "../../../../../shared/games/hangman/words/reading.ts";
import { MAX_HINT_LENGTH } from "../../../../../shared/text.ts";
import { refusalText } from "../../../session/refusals.ts";
import { pageLanguage } from "../../../ui/language.ts";

export function wordCount(count: number): string {
  return plural(count, { one: "# word", other: "# words" });
}

/** Why a word cannot be played. */
export function flawText(flaw: EntryFlaw): string {
  if (flaw === "missing") return t`The word is missing.`;
  return flaw === "garbled"
    ? t`Some letters are garbled. Type the word again.`
    : refusalText({ reason: flaw });
}

/** Why a line is not a word. */
export function fateText({ fate, flaw, cause }: ReadLine): string {
  if (flaw) return flawText(flaw);
  if (cause === "repeat") return t`It repeats an earlier word.`;
  if (cause === "hidden") return t`This row is hidden in the workbook.`;
  if (cause === "layout") return t`There is no word here.`;
  return { word: "", hint: t`A hint for the word above`, heading: t`A heading`, left_out: "" }[fate];
}

export function questionText(question: Question): string {
  return {
    encoding: t`Check that the accents and letters look right.`,
    sheet: t`This workbook has several sheets. Which one do you want?`,
    columns: t`Which column has the words, and which has the hints?`,
    every_cell: t`Is every cell a word, or is there one column of words?`,
    one_phrase: t`Is this one phrase, or several words with spaces between them?`,
    punctuation: t`Is this one phrase, or should it be divided?`,
    list_as_hint: t`The hints look like lists of words. Are those the words to play?`,
    many_unplayable: t`Many rows can't be played. Are the words in another column?`,
    odd_word: t`This line is unlike the others. Is it a word?`,
    odd_heading: t`Is this a heading, or a word?`,
    odd_hint: t`Is this a hint for the word above?`,
    hidden_row: t`This row is hidden in the workbook. Is it a word?`,
    true_or_false: t`The workbook holds only true or false here. Is this the word?`,
  }[question];
}

/** Something that the reader did, and on which lines. */
export function noteText(note: Note, lines: number[], more: number): string {
  const remark = {
    one_line: t`Read as several words on one line.`,
    spaces: t`The words were split at the spaces.`,
    counts: t`The number at the end of each line was left out.`,
    few_hints: t`Read as a word and its hint.`,
    open_quote: t`A quotation mark is never closed, so it was read as ordinary text.`,
    tall_cell: t`One cell runs over several lines.`,
    cells_joined: t`Extra cells were added to the hint.`,
    cells_left_out: t`Extra cells were left out.`,
    hidden_sheet: t`The workbook has a hidden sheet, which was not read.`,
    some_lists: t`Only the lists of words in the file were read.`,
    garbled_hint: t`The hint has garbled letters.`,
    cut_hint: plural(MAX_HINT_LENGTH, {
      one: "The hint was cut to # character.",
      other: "The hint was cut to # characters.",
    }),
  }[note];
  if (lines.length === 0) return remark;
  const numbers = someOf(lines.map(String), more);
  return lines.length === 1 ? t`Line ${numbers}: ${remark}` : t`Lines ${numbers}: ${remark}`;
}

/** As in "3, 4 and 12 more". */
export function someOf(items: string[], more: number): string {
  const rest = more > 0 ? [plural(more, { one: "# more", other: "# more" })] : [];
  return new Intl.ListFormat(pageLanguage).format([...items, ...rest]);
}
