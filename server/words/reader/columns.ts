import { type Columns, namedColumns } from "./column-names.ts";
import type { Draft } from "./draft.ts";
import { withoutMarker } from "./markers.ts";
import type { Notes } from "./notes.ts";
import { filled, type Row } from "./rows.ts";

/** How many columns are looked at for the words and hints. */
export const MAX_COLUMNS = 50;

export const NAME_THE_COLUMNS = 'To choose for yourself, head the columns "Word" and "Hint".';

export interface Layout extends Columns {
  separator: string;
  /** The number of columns. */
  width: number;
}

/** One entry from each row. A hint in the last column may hold the separator, as in `Fig,Soft, sweet`. */
export function readColumns(rows: Row[], { word, hint, width, separator }: Layout, notes: Notes): Draft[] {
  return rows.flatMap(({ line, cells }) => {
    const [wordCell = "", hintCell = ""] = [cells[word], cells[hint]];
    const names = namedColumns([wordCell, hintCell]);
    if (names.word === 0 && names.hint === 1 && /^\W*(word|term)/i.test(wordCell)) {
      notes.heading(line);
      return [];
    }
    const extra = filled(cells.slice(width));
    if (extra.length === 0) return { line, word: withoutMarker(wordCell), hint: hintCell };
    const isHintLast = hint === width - 1;
    notes.add(`Cells past the last column were ${isHintLast ? "added to the hint" : "left out"}.`, line);
    const parts = filled(isHintLast ? [hintCell, ...extra] : [hintCell]).map((cell) => cell.trim());
    return { line, word: withoutMarker(wordCell), hint: parts.join(`${separator} `) };
  });
}
