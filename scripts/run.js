// Runs the project's tools the same way on every system.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const TOOLS = {
  playwright: "@playwright/test/cli.js",
  tsc: "typescript/bin/tsc",
  tsx: "tsx/dist/cli.mjs",
  vite: "vite/bin/vite.js",
  vitest: "vitest/vitest.mjs",
};

/** @type {(name: keyof typeof TOOLS) => string} The script that Node runs for a tool. */
export const tool = (name) => join(ROOT, "node_modules", TOOLS[name]);

/**
 * Runs a step and exits if it fails. Standard input and output are left for the command that comes after.
 * @type {(command: string, args: string[]) => void}
 */
export function mustRun(command, args) {
  const shell = process.platform === "win32" && command === "npm";
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}
