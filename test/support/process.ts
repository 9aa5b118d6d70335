import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../server/package.ts";

// Nothing here needs a test runner, so Vitest, Playwright and the benchmarks can all use it.

export const PARLOUR = packagePath("dist", "bin", "parlour.js");

const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

export function makeFolder() {
  const path = mkdtempSync(join(tmpdir(), "parlour-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export async function sparePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a program that ends with this process at the latest, and gathers what it prints. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  children.add(child);
  const exited = once(child, "close").then(([code]) => {
    children.delete(child);
    return code;
  });
  const program = {
    child,
    exited,
    output: "",
    /** Resolves with the match once the output has it, or rejects if the program ends first. */
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(program.output);
          if (!match) return;
          child.off("output", look);
          resolve(match);
        };
        child.on("output", look);
        exited.then(
          () => reject(new Error(`${command} ended before printing ${pattern}:\n${program.output}`)),
          reject,
        );
        look();
      }),
    /** Resolves with the exit code. */
    stop: (signal = "SIGKILL") => {
      child.kill(signal);
      return exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      program.output += text;
      child.emit("output");
    });
  }
  return program;
}

/** For a program that says nothing once it is ready. */
export async function untilListening(program, port) {
  const isListening = () =>
    new Promise((resolve) => {
      const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.end())));
      socket.on("error", () => resolve(false));
    });
  while (!(await isListening())) {
    if (program.child.exitCode !== null) throw new Error(`It ended before it listened:\n${program.output}`);
    await sleep(25);
  }
}

/** Runs the built `parlour serve`, on a spare port unless the flags name one. */
export async function spawnServer(flags, options = {}) {
  const program = launch(process.execPath, [PARLOUR, "serve", "--port", "0", ...flags.map(String)], options);
  const [, url, port] = await program.printed(/running at (http:\S+:(\d+))\n/);
  return Object.assign(program, { url, port: Number(port) });
}
