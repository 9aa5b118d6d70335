const LINES_NAMED = 5;

/** What the reader has to say about how it read a file. A remark on many lines is made once. */
export class Notes {
  readonly #remarks = new Map<string, number[]>();

  add(sentence: string, line?: number): void {
    const lines = this.#remarks.get(sentence) ?? [];
    this.#remarks.set(sentence, lines);
    if (line !== undefined && line !== lines.at(-1)) lines.push(line);
  }

  heading(line: number): void {
    this.add("Read as a heading or comment, and left out.", line);
  }

  maybeTitle(line: number | undefined): void {
    this.add("Read as a word. If it is a title, put # before it.", line);
  }

  get sentences(): string[] {
    return [...this.#remarks].map(([sentence, lines]) => `${labelOf(lines)}${sentence}`);
  }
}

function labelOf(lines: number[]): string {
  if (lines.length === 0) return "";
  const named = lines.toSorted((a, b) => a - b).slice(0, LINES_NAMED);
  const more = lines.length > named.length ? ` and ${lines.length - named.length} more` : "";
  return `${lines.length === 1 ? "Line" : "Lines"} ${named.join(", ")}${more}: `;
}
