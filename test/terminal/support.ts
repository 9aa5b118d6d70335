import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { launch, PARLOUR } from "../support/process.ts";
import { tempFolder } from "../support/server.ts";

export const THROW_PROMPT = "Enter rock, paper, scissors (r/p/s): ";

/** The built command behind real pipes. `home` is its working, home, state and temporary folder. */
export function parlour(args: string[], home = tempFolder()) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, XDG_STATE_HOME: home };
  const program = launch(process.execPath, [PARLOUR, ...args], { stdio: "pipe", cwd: home, env });
  onTestFinished(async () => void (await program.stop()));
  return Object.assign(program, {
    type: (...lines: string[]) => program.child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    /** Ends the input, and resolves with the exit code. */
    finish: () => {
      program.child.stdin.end();
      return program.exited;
    },
  });
}

export function listFile(text: string): string {
  const file = join(tempFolder(), "my-list.txt");
  writeFileSync(file, text);
  return file;
}
