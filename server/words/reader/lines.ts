import { Unreadable } from "./notes.ts";
import type { Job } from "./table.ts";

/** A line that is not blank, with its number in the file. */
export interface Line {
  line: number;
  text: string;
}

const LINE = /([^\n\r\v\f\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]|$)/g;

/** Not "#1 Apple", and not the "#" that heads a column of numbers. */
const COMMENT = /^(#(?![\d,;\t|]| \|)|\/\/)/;
const UNDERLINE = /^(={3,}|-{3,})$/;
/** A code fence, a rule, or a spreadsheet's empty row. */
const DECORATION = /^(```\w*|[-=_*~|:+ ]{3,}|[,;\s]+)$/;

/** The lines that hold something, without comments, underlined titles or rules. */
export function linesOf(whole: string, { maxEntries, notes }: Job): Line[] {
  const lines: Line[] = [];
  let line = 0;
  for (const [, text = ""] of whole.matchAll(LINE)) {
    line += 1;
    const trimmed = text.trim();
    // Lower down than the first line of a block, a rule only divides the list.
    const isUnderTitle = lines.at(-1)?.line === line - 1 && (lines.at(-2)?.line ?? -3) < line - 3;
    if (COMMENT.test(trimmed)) notes.add("heading", line);
    else if (isUnderTitle && UNDERLINE.test(trimmed)) notes.add("heading", lines.pop()?.line);
    else if (trimmed && !DECORATION.test(trimmed)) lines.push({ line, text });
    if (lines.length > 2 * maxEntries) throw new Unreadable("too_many_entries");
  }
  return lines;
}
