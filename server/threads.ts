import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { WorkerOptions } from "node:worker_threads";
import type { Piscina } from "piscina";
import { packagePath } from "./package.ts";

const IS_SOURCE = import.meta.url.endsWith(".ts");

/** A module for a thread to run, named from the root: its source if this is run from the sources, or else its build. */
export function threadModule(name: string): URL {
  return pathToFileURL(IS_SOURCE ? packagePath(`${name}.ts`) : packagePath("dist", `${name}.js`));
}

/** One thread that runs a module's function for each task, and ends when it has been idle for a minute. */
export async function startThread<Task, Result>(
  module: string,
  name: string,
  options: Pick<WorkerOptions, "workerData" | "resourceLimits">,
): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    ...options,
    filename: threadModule(module).href,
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
