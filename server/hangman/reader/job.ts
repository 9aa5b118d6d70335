import type { Choices, FileFault, Remark } from "../../../shared/games/hangman/words/reading.ts";

const LINES_NAMED = 5;

/** Ends a reading that cannot go on. */
export class Unreadable extends Error {
  readonly fault: FileFault;

  constructor(fault: FileFault) {
    super(fault);
    this.fault = fault;
  }
}

/** One reading of one file: what its owner chose, and what the reader has to say. */
export class Job {
  readonly remarks: Remark[] = [];
  readonly choices: Choices;
  /** Duplicates and skipped entries count towards it. */
  readonly maxEntries: number;

  constructor(choices: Choices, maxEntries: number) {
    this.choices = choices;
    this.maxEntries = maxEntries;
  }

  /** A remark on many lines is made once. */
  note(kind: Remark["kind"], line?: number): void {
    const remark = this.remarks.find((each) => each.kind === kind) ?? { kind, lines: [], more: 0 };
    if (!this.remarks.includes(remark)) this.remarks.push(remark);
    if (line === undefined || remark.lines.includes(line)) return;
    remark.lines = [...remark.lines, line].sort((a, b) => a - b);
    remark.more += remark.lines.splice(LINES_NAMED).length;
  }

  /** Gives up if there are more of something than the longest list would have, at `perEntry` each. */
  limit(count: number, perEntry = 1): void {
    if (count > perEntry * this.maxEntries) throw new Unreadable("too_many_entries");
  }
}
