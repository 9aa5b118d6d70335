import { Command } from "commander";

const EXAMPLES = `
Examples:
  parlour words spelling.csv
  parlour words spelling.csv --json`;

export function wordsCommand(): Command {
  return new Command("words")
    .description("show how a word list is read")
    .argument("<file>", "plain text, CSV or JSON")
    .option("--json", "print { words, duplicates, skipped, notes }")
    .addHelpText("after", EXAMPLES)
    .action(showWords);
}

async function showWords(file: string, { json }: { json?: boolean }): Promise<void> {
  const { loadListFile } = await import("../server/words/list-files.ts");
  const { summaryLines, wordLines } = await import("../client/terminal/reading-lines.ts");
  const { render } = await import("../client/terminal/text.ts");
  const { reading } = loadListFile(file);
  // Unlike a bare write, console.log does not mind a reader that stops early, such as `head`.
  console.log(
    json
      ? JSON.stringify(reading, null, 2)
      : render([...wordLines(reading), "", ...summaryLines(reading)]).trimEnd(),
  );
}
