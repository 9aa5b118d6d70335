import type { Line } from "./draft.ts";
import type { Notes } from "./notes.ts";

const LINE = /([^\n\r\v\f\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]|$)/g;

/** Byte-order marks, zero-width spaces, soft hyphens, direction marks, padding and DOS's end of file. */
const INVISIBLE = /[\ufeff\u200b\u2060\u00ad\u200e\u200f\0\cZ]/g;

/** Not "#1 Apple", and not the "#" that heads a column of numbers. */
const COMMENT = /^(#(?![\d,;\t|]| \|)|\/\/)/;
const UNDERLINE = /^(={3,}|-{3,})$/;
/** A code fence, a rule, or a spreadsheet's empty row. */
const DECORATION = /^(```\w*|[-=_*~|:+ ]{3,}|[,;\s]+)$/;

/** The lines that hold something, without comments, underlined titles or rules. It stops at `maxLines`. */
export function linesOf(text: string, maxLines: number, notes: Notes): Line[] {
  const lines: Line[] = [];
  let number = 0;
  for (const [, raw = ""] of text.matchAll(LINE)) {
    number += 1;
    const visible = raw.replace(INVISIBLE, "");
    const trimmed = visible.trim();
    if (COMMENT.test(trimmed)) notes.heading(number);
    else if (UNDERLINE.test(trimmed) && endsWithTitle(lines, number)) {
      lines.pop();
      notes.heading(number - 1);
    } else if (trimmed && !DECORATION.test(trimmed)) lines.push({ number, text: visible });
    if (lines.length === maxLines) break;
  }
  return lines;
}

/** Whether the line just above `number` begins a block. Lower down, a rule only divides the list. */
function endsWithTitle(lines: Line[], number: number): boolean {
  const isApart = lines.length === 1 || (lines.at(-2)?.number ?? 0) < number - 3;
  return lines.at(-1)?.number === number - 1 && isApart;
}
