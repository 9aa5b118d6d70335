#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { Failure } from "../shared/failure.ts";
import { backupCommand } from "./backup.ts";
import { serveCommand } from "./serve.ts";

const EXAMPLES = `
Examples:
  parlour serve                    host games on this computer
  parlour serve --host 0.0.0.0     share them on the local network
  parlour backup ./copy            copy the rooms while the server runs`;

const manifest: { version: string; description: string } = createRequire(import.meta.url)(
  "parlour/package.json",
);

const program = new Command("parlour")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText("after", EXAMPLES)
  .addCommand(serveCommand())
  .addCommand(backupCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
