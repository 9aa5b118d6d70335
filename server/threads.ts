import { createRequire } from "node:module";
import { constants, getPriority, setPriority } from "node:os";
import { pathToFileURL } from "node:url";
import { isMainThread, type WorkerOptions } from "node:worker_threads";
import type { Piscina } from "piscina";
import { packagePath } from "./package.ts";

const IS_SOURCE = import.meta.url.endsWith(".ts");

/**
 * One thread that runs a module's function for each task, and ends when it has been idle for a minute. The module is
 * named from the package's root, without an extension.
 */
export async function startThread<Task, Result>(
  module: string,
  name: string,
  options: Pick<WorkerOptions, "resourceLimits">,
): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    ...options,
    filename: pathToFileURL(packagePath(IS_SOURCE ? `${module}.ts` : `dist/${module}.js`)).href,
    name,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    recordTiming: false,
    // Run from the sources, a thread needs a loader of its own.
    execArgv: IS_SOURCE
      ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
      : [],
  });
}

/** For a thread's module: moves come first when the cores are busy. Only Linux gives each thread its own priority. */
export function yieldToMoves(): void {
  if (isMainThread || process.platform !== "linux") return;
  // A process that was started lower still may not raise itself.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
