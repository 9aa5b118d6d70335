import { plural, t } from "@lingui/core/macro";
import type { Remark } from "../../../../../shared/games/hangman/words/reading.ts";
import { MAX_HINT_LENGTH } from "../../../../../shared/text.ts";
import { pageLanguage } from "../../../ui/language.ts";

export function wordCount(count: number): string {
  return plural(count, { one: "# word", other: "# words" });
}

/** Something that the reader did or guessed, and on which lines. */
export function remarkText({ kind, lines, more }: Remark): string {
  const remark = {
    encoding: t`Check that the accents and letters look right.`,
    sheet: t`This workbook has several sheets. Which one do you want?`,
    separator: t`Check that each line is split in the right place.`,
    open_quote: t`A quotation mark is never closed, so some rows may be split in the wrong place.`,
    maybe_title: t`Is the first row a heading?`,
    maybe_header: t`Is the first row a heading?`,
    columns: t`Which column has the words, and which has the hints?`,
    one_column: t`Does one of the other columns have the hints?`,
    every_cell: t`Is every cell a word, or is there one column of words?`,
    one_phrase: t`Is this one phrase, or several words with spaces between them?`,
    punctuation: t`Some words have commas or other marks in them. Should they be split there?`,
    list_as_hint: t`The hints look like lists of words. Should they be split up?`,
    many_unplayable: t`Many rows can't be played. Are the words in another column?`,
    heading: t`Left out as a heading or comment.`,
    one_line: t`Read as several words on one line.`,
    spaces: t`The words were split at the spaces.`,
    counts: t`The number at the end of each line was left out.`,
    few_hints: t`Read as a word and its hint.`,
    tall_cell: t`One cell runs over several lines.`,
    cells_joined: t`Extra cells were added to the hint.`,
    cells_left_out: t`Extra cells were left out.`,
    some_lists: t`Only the lists of words in the file were read.`,
    garbled_hint: t`The hint has garbled letters.`,
    cut_hint: plural(MAX_HINT_LENGTH, {
      one: "The hint was cut to # character.",
      other: "The hint was cut to # characters.",
    }),
  }[kind];
  if (lines.length === 0 || kind.startsWith("maybe_")) return remark;
  const rest = more > 0 ? [plural(more, { one: "# more", other: "# more" })] : [];
  const numbers = new Intl.ListFormat(pageLanguage).format([...lines.map(String), ...rest]);
  return lines.length === 1 ? t`Line ${numbers}: ${remark}` : t`Lines ${numbers}: ${remark}`;
}
