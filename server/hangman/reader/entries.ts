import { stripVTControlCharacters } from "node:util";
import {
  entryFlawMessage,
  entryFlawOf,
  GARBLED,
  Repeats,
} from "../../../shared/games/hangman/words/entry-checks.ts";
import type { Layout } from "../../../shared/games/hangman/words/reading.ts";
import type { Entry, Reading } from "../../../shared/games/hangman/words/word-list.ts";
import { lengthOf, MAX_HINT_LENGTH, plainLine } from "../../../shared/text.ts";
import type { Job } from "./job.ts";
import { filled, type Row, type Table } from "./table.ts";
import { withoutMarker } from "./typed.ts";

/** Far more than any word or hint. Normalising takes quadratic time on a long run of accents. */
const MAX_CELL_LENGTH = 500;
const WRAPPED =
  /^(?:"([^"]+)"|'(.+)'|“(.+)”|‘(.+)’|«(.+)»|[*_]+([^*_]+)[*_]+|`(.+)`|\[([^\]]+)\]|\(([^)]+)\))$/;
const LIGATURE_OR_WIDE = /[\ufb00-\ufb06\uff01-\uff5e]/g;

type Found = Omit<Reading, "notes"> & { entries: Entry[] };

/** Each entry's word and hint. A hint in the last column may hold the separator, as in `Fig,Soft, sweet`. */
export function pairsOf(header: Row | undefined, body: Row[], layout: Layout, job: Job): Row[] {
  const { wordColumn, hintColumn, separator } = layout;
  job.limit(wordColumn === "all" ? filled(body.flatMap(({ cells }) => cells)).length : body.length);
  if (wordColumn === "all")
    return body.flatMap((row) => filled(row.cells).map((word) => ({ ...row, cells: [word] })));
  const widths = (header ? [header] : body.slice(0, 200)).map(({ cells }) => cells.length);
  const width = Math.max(Math.min(...widths.filter((length) => length > 1)), wordColumn, hintColumn);
  const joinsHint = hintColumn === width && (header || !job.choices.hintColumn);
  return body.map(({ line, cells }) => {
    const extra = separator ? filled(cells.slice(width)) : [];
    if (extra.length > 0) job.note(joinsHint ? "cells_joined" : "cells_left_out", line);
    const hint = filled([cells[hintColumn - 1] ?? "", ...(joinsHint ? extra : [])]).map((part) =>
      part.trim(),
    );
    return { line, cells: [cells[wordColumn - 1] ?? "", hint.join(`${separator} `)] };
  });
}

/** The first spelling of each word is kept, with the first hint that it was given. */
export function entriesOf(pairs: Row[], { kind }: Table, job: Job): Found {
  const found: Found = { words: [], duplicates: 0, skipped: [], entries: [] };
  const repeats = new Repeats<Entry>();
  for (const { line, cells } of pairs) {
    const [wordCell = "", hintCell = ""] = cells.map(plainCell);
    const [word, hint] = kind === "json" ? [wordCell, hintCell] : [bareWord(wordCell), unwrap(hintCell)];
    const entry: Entry = { word: word.replace(LIGATURE_OR_WIDE, (letters) => letters.normalize("NFKC")) };
    const flaw = entryFlawOf(entry.word);
    const first = flaw ? entry : repeats.firstPlace(entry.word, entry);
    if (hint && !first.hint) first.hint = checkedHint(hint, line, job);
    if (first === entry) found.entries.push(entry);
    if (flaw) found.skipped.push({ line, reason: entryFlawMessage(flaw) });
    else if (first === entry) found.words.push(entry);
    else found.duplicates += 1;
  }
  if (found.skipped.length > Math.max(1, found.words.length / 2)) job.note("many_unplayable");
  return found;
}

function plainCell(cell: string): string {
  return plainLine(stripVTControlCharacters(cell.trim().slice(0, MAX_CELL_LENGTH)));
}

function bareWord(cell: string): string {
  return unwrap(withoutMarker(cell).replace(/[,;:]$/, "")).replace(/ ?:$/, "");
}

/** Without the quotes around it, or the apostrophe that keeps a spreadsheet from taking it for a formula. */
function unwrap(cell: string): string {
  return (WRAPPED.exec(cell)?.slice(1).join("") ?? cell.replace(/^'(?=[=+@-])/, "")).trim();
}

function checkedHint(hint: string, line: number, job: Job): string {
  if (GARBLED.test(hint)) job.note("garbled_hint", line);
  if (lengthOf(hint) <= MAX_HINT_LENGTH) return hint;
  job.note("cut_hint", line);
  return `${[...hint].slice(0, MAX_HINT_LENGTH - 1).join("")}…`;
}
