import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { launch, makeFolder, PARLOUR } from "../support/process.ts";
import { within } from "./waiting.ts";

const PROBE = new URL("probe.js", import.meta.url).href;

const peer = (file, ...flags) => [fileURLToPath(new URL(`peers/${file}`, import.meta.url)), ...flags];

/** The limiter counts every request as usual, but one address may make them all. */
const SERVE = ["serve", "--port", "0", "--rate-scale", "100000"];

/** Each server's command, and the module in load/ that speaks to it. */
export const SERVERS = {
  bare: { title: "bare socket.io", command: peer("bare.js"), client: "parlour" },
  colyseus: { title: "Colyseus", command: peer("colyseus.js"), client: "colyseus" },
  "colyseus-at-once": {
    title: "Colyseus, patching at once",
    command: peer("colyseus.js", "--at-once"),
    client: "colyseus",
  },
  boardgame: { title: "boardgame.io", command: peer("boardgame.js"), client: "boardgame" },
  parlour: { title: "Parlour", command: [PARLOUR, ...SERVE], client: "parlour" },
  "parlour-again": { title: "Parlour again", command: [PARLOUR, ...SERVE], client: "parlour" },
};

/** Adds the Parlour that is built in another folder, as `parlour-other`. */
export function addOtherBuild(folder) {
  const command = [resolve(folder, "dist", "bin", "parlour.js"), ...SERVE];
  SERVERS["parlour-other"] = { title: "The other build", command, client: "parlour" };
}

/** Runs a job with a fresh server, and then kills it. Parlour gets an empty data folder unless `flags` name one. */
export function withServer(name, flags, job) {
  if (!name.startsWith("parlour")) return serve(name, flags, job);
  return withFolder((folder) => serve(name, ["--data-dir", folder, ...flags], job));
}

/** The same, with several running at once. */
export function withServers([name, ...rest], flags, job, started = []) {
  if (!name) return job(started);
  return withServer(name, flags, (server) => withServers(rest, flags, job, [...started, server]));
}

async function serve(name, flags, job) {
  const { command, client } = SERVERS[name];
  const { openSeats } = await import(`./load/${client}.ts`);
  const startedAt = performance.now();
  // The environment is not inherited, since it may hold settings for Node or for Parlour.
  const program = launch(process.execPath, ["--import", PROBE, ...command, ...flags.map(String)], {
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: { NODE_ENV: "production" },
  });
  try {
    const [, url] = await within(program.printed(/running at (\S+)\n/), "It did not start");
    const startUpMs = performance.now() - startedAt;
    return await job({ name, url, startUpMs, openSeats, program, ask: askerOf(program) });
  } catch (error) {
    throw new Error(`${name}: ${error.message}\n${program.output.slice(-2_000)}`, { cause: error });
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

/** One of Parlour's own gauges. */
export async function readGauge({ program }, name) {
  const [, url] = await program.printed(/Metrics are at (\S+)\n/);
  const text = await (await fetch(url)).text();
  return Number(new RegExp(`^${name} (\\S+)$`, "m").exec(text)[1]);
}
