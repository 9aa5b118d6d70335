import { Command } from "commander";

const EXAMPLES = `
Examples:
  parlour words spelling.xlsx
  parlour words spelling.csv --header --word-column 2 --hint-column 3
  parlour words spelling.csv --json`;

export function wordsCommand(): Command {
  return new Command("words")
    .description("show how a word list is read")
    .argument("<file>", "plain text, CSV, JSON or an .xlsx workbook")
    .option("--word-column <n>", "the column of the words, from 1; or all")
    .option("--hint-column <n>", "the column of the hints, from 1; or 0 for none")
    .option("--header", "the first row is a heading")
    .option("--no-header", "the first row is an entry")
    .option("--separator <text>", "what divides a line's cells: any text, or tab, space or none")
    .option("--keep <lines>", "lines that are words, such as 1,14")
    .option("--leave-out <lines>", "lines that are not")
    .option("--language <code>", "for a file that is not Unicode: en, es, fr, de, ru or el")
    .option("--encoding <name>", "for one in any other language, such as windows-1250")
    .option("--sheet <n>", "the sheet of a workbook, from 1")
    .option("--json", "print { words, duplicates, skipped, leftOut, notes, title?, unsure? }")
    .addHelpText("after", EXAMPLES)
    .action(showWords);
}

async function showWords(file: string, flags: { json?: boolean }): Promise<void> {
  const { Failure } = await import("../shared/failure.ts");
  const { parseChoices } = await import("../server/hangman/reader/choices.ts");
  const { loadListFile } = await import("../server/hangman/lists/list-files.ts");
  const { readingLines } = await import("../client/terminal/reading-lines.ts");
  const { render } = await import("../client/terminal/text.ts");
  const choices = parseChoices(flags);
  if ("error" in choices) throw new Failure(choices.error.message.replace(/"\w+"/, flagOf));
  const { reading } = await loadListFile(file, choices);
  // Unlike a bare write, console.log does not mind a reader that stops early, such as `head`.
  console.log(flags.json ? JSON.stringify(reading, null, 2) : render(readingLines(reading)).trimEnd());
}

/** `"wordColumn"` is `--word-column`. */
function flagOf(field: string): string {
  return `--${field.slice(1, -1).replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}
