#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { Failure } from "../shared/failure.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { serveCommand } from "./serve.ts";
import { deviceCommand, joinCommand, playCommand, watchCommand } from "./terminal.ts";
import { wordsCommand } from "./words.ts";

const EXAMPLES = `
Examples:
  parlour serve                    host games on this computer
  parlour serve --host 0.0.0.0     share them on the local network
  parlour play                     play the CPU in this terminal, with no server
  parlour join LINK                take up a friend's invite in this terminal
  parlour words spelling.csv       check how a word list is read
  parlour backup ./copy            copy the rooms while the server runs
  parlour restore ./copy           go back to that copy`;

const manifest: { version: string; description: string } = createRequire(import.meta.url)(
  "parlour/package.json",
);

const program = new Command("parlour")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText("after", EXAMPLES)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(joinCommand())
  .addCommand(watchCommand())
  .addCommand(deviceCommand())
  .addCommand(wordsCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand());

// Commander would put its "Did you mean…?" on a second line.
for (const command of [program, ...program.commands]) {
  command.configureOutput({ outputError: (text, write) => write(text.replace("\n(", " (")) });
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
