import type { FileFault, Remark } from "../../../shared/words/reading.ts";

const LINES_NAMED = 5;

/** Ends a reading that cannot go on. */
export class Unreadable extends Error {
  readonly fault: FileFault;

  constructor(fault: FileFault) {
    super(fault);
    this.fault = fault;
  }
}

/** What the reader has to say about how it read a file. A remark on many lines is made once. */
export class Notes {
  readonly #lines = new Map<Remark["kind"], number[]>();

  add(kind: Remark["kind"], line?: number): void {
    const lines = this.#lines.get(kind) ?? [];
    this.#lines.set(kind, lines);
    if (line !== undefined && line !== lines.at(-1)) lines.push(line);
  }

  get remarks(): Remark[] {
    return [...this.#lines].map(([kind, all]) => {
      const lines = all.toSorted((a, b) => a - b).slice(0, LINES_NAMED);
      return { kind, lines, more: all.length - lines.length };
    });
  }
}
