import { Option } from "commander";
import type { Screen } from "../client/terminal/screen.ts";

const EXIT_MS = 250;

/** Runs a command in the terminal, and gives the terminal back however the command ends. */
export async function withScreen(run: (screen: Screen) => Promise<void>): Promise<void> {
  const { Screen } = await import("../client/terminal/screen.ts");
  const screen = new Screen();
  try {
    await run(screen);
  } finally {
    screen.stop();
    // A server that accepts a connection and never answers would keep the process alive.
    process.stdout.write("", () => setTimeout(() => process.exit(), EXIT_MS).unref());
  }
}

export function nameFlag(): Option {
  return new Option("--name <name>", "what other people see you called");
}
