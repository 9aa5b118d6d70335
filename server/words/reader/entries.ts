import { stripVTControlCharacters } from "node:util";
import { lengthOf, MAX_HINT_LENGTH, plainLine } from "../../../shared/text.ts";
import { entryFlawMessage, entryFlawOf, GARBLED, Repeats } from "../../../shared/words/entry-checks.ts";
import type { Layout } from "../../../shared/words/reading.ts";
import type { Entry, Reading } from "../../../shared/words/word-list.ts";
import { type Notes, Unreadable } from "./notes.ts";
import { isListOfWords } from "./runs.ts";
import { filled, type Job, most, type Row, type Table } from "./table.ts";
import { withoutMarker } from "./typed.ts";

/** Far more than any word or hint. Normalising takes quadratic time on a long run of accents. */
const MAX_CELL_LENGTH = 500;

const WRAPPED = /^(?:"([^"]+)"|'(.+)'|“(.+)”|‘(.+)’|«(.+)»|\*\*(.+)\*\*|`(.+)`|\[([^\]]+)\]|\(([^)]+)\))$/;
const LIGATURE_OR_WIDE = /[\ufb00-\ufb06\uff01-\uff5e]/g;

/** Rows to entries. The first spelling of each word is kept, with the first hint that it was given. */
export function entriesOf(
  pairs: Row[],
  { isVerbatim }: Table,
  { notes }: Job,
): Pick<Reading, "words" | "duplicates" | "skipped"> & { entries: Entry[] } {
  const [entries, words, skipped]: [Entry[], Entry[], Reading["skipped"]] = [[], [], []];
  const repeats = new Repeats<Entry>();
  for (const { line, cells } of pairs) {
    const [wordCell = "", hintCell = ""] = cells.map(plainCell);
    const word = isVerbatim
      ? wordCell
      : unwrap(withoutMarker(wordCell).replace(/[,;:]$/, "")).replace(/ ?:$/, "");
    const entry: Entry = { word: word.replace(LIGATURE_OR_WIDE, (letters) => letters.normalize("NFKC")) };
    const flaw = entryFlawOf(entry.word);
    const first = flaw ? entry : repeats.firstPlace(entry.word, entry);
    if (hintCell && !first.hint) first.hint = hintOf(isVerbatim ? hintCell : unwrap(hintCell), line, notes);
    if (first === entry) entries.push(entry);
    if (flaw) skipped.push({ line, reason: entryFlawMessage(flaw) });
    else if (first === entry) words.push(entry);
  }
  if (skipped.length > 1 && skipped.length > words.length / 2) notes.add("many_unplayable");
  return { entries, words, duplicates: pairs.length - entries.length, skipped };
}

/** Each entry's word and hint. A hint in the last column may hold the separator, as in `Fig,Soft, sweet`. */
export function pairsOf(body: Row[], header: Row | undefined, layout: Layout, job: Job): Row[] {
  const { wordColumn, hintColumn, separator } = layout;
  const count = body.reduce((sum, { cells }) => sum + (wordColumn === "all" ? filled(cells).length : 1), 0);
  if (count > job.maxEntries) throw new Unreadable("too_many_entries");
  if (wordColumn === "all")
    return body.flatMap(({ line, cells }) => filled(cells).map((word) => ({ line, cells: [word] })));

  const narrowest = body.reduce(
    (least, { cells }) => Math.min(least, cells[1] === undefined ? least : cells.length),
    50,
  );
  const width = Math.max(header?.cells.length ?? narrowest, wordColumn, hintColumn);
  const joinsHint = hintColumn === width && (header || !job.choices.hintColumn);
  return body.map(({ line, cells }) => {
    const extra = separator ? filled(cells.slice(width)) : [];
    if (extra.length > 0) job.notes.add(joinsHint ? "cells_joined" : "cells_left_out", line);
    const hint = filled([cells[hintColumn - 1] ?? "", ...(joinsHint ? extra : [])]).map((cell) =>
      cell.trim(),
    );
    return { line, cells: [cells[wordColumn - 1] ?? "", hint.join(`${separator} `)] };
  });
}

/** Says where a typed line could have been meant another way. */
export function remarkOnTyping(pairs: Row[], notes: Notes): void {
  const hasHints = most(pairs, ({ cells }) => cells[1]);
  if (most(pairs, ({ cells }) => isListOfWords(cells[1] ?? ""))) notes.add("list_as_hint");
  for (const {
    line,
    cells: [word = "", hint],
  } of pairs) {
    if (hint && !hasHints) notes.add("few_hints", line);
    if (!hint && /[,;|]./.test(word)) notes.add("punctuation", line);
    if (pairs.length === 1 && !hint && word.includes(" ")) notes.add("one_phrase", line);
  }
}

function plainCell(cell: string): string {
  return plainLine(stripVTControlCharacters(cell.trim().slice(0, MAX_CELL_LENGTH)));
}

/** Without the quotes around it, or the apostrophe that keeps a spreadsheet from taking it for a formula. */
function unwrap(cell: string): string {
  const text = cell.replace(/^'(?=[=+@-])/, "");
  return WRAPPED.exec(text)?.slice(1).join("").trim() ?? text.trim();
}

function hintOf(hint: string, line: number, notes: Notes): string {
  if (GARBLED.test(hint)) notes.add("garbled_hint", line);
  if (lengthOf(hint) <= MAX_HINT_LENGTH) return hint;
  notes.add("cut_hint", line);
  return `${[...hint].slice(0, MAX_HINT_LENGTH - 1).join("")}…`;
}
