import { cellsOf } from "../../../../../shared/games/hangman/words/letters.ts";

/** In cells. A short phrase stays on one line, a long one wraps at the usual, and a word breaks past the longest. */
const LINE = { short: 11, usual: 16, longest: 20 };

/** Cells that stay together on a line: a word, or part of one that is too long for any. */
export interface Run {
  cells: string[];
  /** Whether the word goes on in the next run. */
  isBroken: boolean;
}

export function runsOf(phrase: string): Run[] {
  return phrase.split(" ").flatMap((word) => {
    const cells = cellsOf(word);
    const count = Math.ceil(cells.length / LINE.longest);
    const length = Math.ceil(cells.length / count);
    return Array.from({ length: count }, (_, run) => ({
      cells: cells.slice(run * length, (run + 1) * length),
      isBroken: run < count - 1,
    }));
  });
}

/** The grid that these runs need, from which the style sheet sizes the letters to fit. */
export function gridFor(runs: Run[]): { columns: number; lines: number } {
  // The mark that joins a broken word takes a cell.
  const lengths = runs.map(({ cells, isBroken }) => cells.length + (isBroken ? 1 : 0));
  const total = lengths.reduce((sum, length) => sum + length + 1, -1);
  const columns = Math.max(
    ...lengths,
    Math.min(total, LINE.short),
    Math.min(LINE.usual, Math.ceil(total / 3)),
  );
  let lines = 0;
  let cellsLeft = 0;
  for (const length of lengths) {
    if (length > cellsLeft) {
      lines += 1;
      cellsLeft = columns;
    }
    cellsLeft -= length + 1;
  }
  return { columns, lines };
}
