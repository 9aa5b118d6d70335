import { styleText } from "node:util";
import { plainLine } from "../../shared/text.ts";

const STYLES = {
  good: ["green"],
  bad: ["red"],
  quiet: ["dim"],
  strong: ["bold"],
  news: ["cyan"],
  alarm: ["bold", "red", "inverse"],
} satisfies Record<string, Parameters<typeof styleText>[0]>;

export type Tone = keyof typeof STYLES;

/** One line of output. Colour is kept apart from the text, so that no text can bring its own. */
export type Line = string | { text: string; tone: Tone | undefined };

export function toned(tone: Tone | undefined, text: string): Line {
  return { text, tone };
}

/** The lines as they are written to standard output, with nothing in them that a terminal would obey. */
export function render(lines: Line[]): string {
  const isColourful = process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
  return lines
    .map((line) => {
      const { text, tone } = typeof line === "string" ? { text: line, tone: undefined } : line;
      const safe = text.replace(/[^ ]+/g, plainLine);
      return `${tone && isColourful ? styleText(STYLES[tone], safe) : safe}\n`;
    })
    .join("");
}

/** A wait in whole seconds, rounded up. */
export function seconds(ms: number): string {
  return counted(Math.ceil(ms / 1_000), "second");
}

/** "1 word", "2 words". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
