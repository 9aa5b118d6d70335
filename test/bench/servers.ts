import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../server/package.ts";
import { launch, makeFolder } from "../support/process.ts";
import { KB } from "./measure.ts";
import { within } from "./waiting.ts";

const PROBE = new URL("probe.js", import.meta.url).href;

/** The limiter counts every request as usual, but one address may make them all. */
const SERVE = ["serve", "--port", "0", "--rate-scale", "100000"];

/** Each build's checkout. `--against` adds `other`. */
export const BUILDS = { this: packagePath() };

/** Runs a job with a fresh server, and then kills it. It gets an empty data folder unless `flags` name one. */
export function withServer(name, flags, job) {
  return withFolder((folder) => serve(name, ["--data-dir", folder, ...flags], job));
}

/** The same, with several running at once. */
export function withServers([name, ...rest], flags, job, started = []) {
  if (!name) return job(started);
  return withServer(name, flags, (server) => withServers(rest, flags, job, [...started, server]));
}

async function serve(name, flags, job) {
  const command = [join(BUILDS[name], "dist", "bin", "parlour.js"), ...SERVE];
  const startedAt = performance.now();
  // The environment is not inherited, since it may hold settings for Node or for Parlour.
  const program = launch(process.execPath, ["--import", PROBE, ...command, ...flags.map(String)], {
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: { NODE_ENV: "production" },
  });
  try {
    const [, url] = await within(program.printed(/running at (\S+)\n/), "It did not start");
    const startUpMs = performance.now() - startedAt;
    return await job({ name, url, startUpMs, program, ask: askerOf(program) });
  } catch (error) {
    throw new Error(`With ${name} build: ${error.message}\n${program.output.slice(-2_000)}`, {
      cause: error,
    });
  } finally {
    await program.stop();
  }
}

/** Puts one question at a time to the probe. */
function askerOf({ child }) {
  return async (question, argument) => {
    child.send({ question, argument });
    const [{ answer }] = await within(once(child, "message"), "The probe did not answer");
    return answer;
  };
}

/** Runs a job with a folder that is removed afterwards. */
export async function withFolder(job) {
  const folder = makeFolder();
  process.on("exit", folder.remove);
  try {
    return await job(folder.path);
  } finally {
    process.off("exit", folder.remove);
    folder.remove();
  }
}

/** The server's resident memory, threads included, with no collection forced. */
export function readMemory({ program }) {
  const status = readFileSync(`/proc/${program.child.pid}/status`, "utf8");
  const megabytes = (field) => Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(status)[1]) / KB;
  return { nowMb: megabytes("VmRSS"), peakMb: megabytes("VmHWM") };
}

/** One of Parlour's own gauges. */
export async function readGauge({ program }, name) {
  const [, url] = await program.printed(/Metrics are at (\S+)\n/);
  const text = await (await fetch(url)).text();
  return Number(new RegExp(`^${name} (\\S+)$`, "m").exec(text)[1]);
}
