// `npm run bench`. Tables go to standard output and progress to standard error. See docs/performance.md.
import { availableParallelism, cpus, release, totalmem, type } from "node:os";
import { Argument, Command, InvalidArgumentError } from "commander";
import { installedVersion, installPeers } from "./install.ts";
import { Bench, KB } from "./measure.ts";
import { addOtherBuild, SERVERS } from "./servers.ts";

/** Each scenario's title and module, in the order in which they run. */
const SCENARIOS = {
  moves: ["The cost and latency of a move", "moves"],
  memory: ["Memory for idle players", "idle"],
  idle: ["CPU for idle rooms", "idle"],
  players: ["Many players, each moving every five seconds", "players"],
  voters: ["The crowd as a player", "voters"],
  spectators: ["Spectators in one room", "spectators"],
  stored: ["Stored rooms", "stored"],
  reconnect: ["Everyone reconnecting at once", "reconnect"],
  neighbours: ["People beside bots, uploads and a flood", "neighbours"],
  dearest: ["The dearest legal form of each request", "dearest"],
  lists: ["Uploaded lists in play", "lists"],
  start: ["Start-up", "start"],
  invite: ["From an invite to Join, on a cold phone", "invite"],
  redis: ["Redis", "redis"],
  churn: ["Rooms coming and going", "churn"],
};

function positive(text) {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function serverNames(text) {
  const names = text.split(",");
  const known = Object.keys(SERVERS);
  if (names.every((name) => known.includes(name))) return known.filter((name) => names.includes(name));
  throw new InvalidArgumentError(`Choose from ${known.join(", ")}.`);
}

function describeRun({ scale, profile }) {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / KB ** 3)} GB`;
  const peers = ["socket.io", "@colyseus/core", "boardgame.io"].map(
    (name) => `${name} ${installedVersion(name)}`,
  );
  return [
    `${machine}, ${type()} ${release()}, Node ${process.versions.node}; ${peers.join(", ")}.`,
    "Each cell is a median, with the least and most of its repeats in brackets.",
    ...(scale === 1 ? [] : [`**At ${scale} of full scale, so the targets do not apply.**`]),
    ...(profile ? ["**Profiled, which slows Parlour alone.**"] : []),
  ].join("\n");
}

async function run(names, options) {
  installPeers();
  console.log(describeRun(options));
  if (options.against) addOtherBuild(options.against);
  const bench = new Bench(options);
  for (const name of names.length > 0 ? names : Object.keys(SCENARIOS)) {
    const [title, file] = SCENARIOS[name];
    const startedAt = performance.now();
    console.log(`\n### ${title}\n`);
    try {
      // Imported late, since the load needs the packages that were just installed.
      const scenarios = await import(`./scenarios/${file}.ts`);
      console.log(await scenarios[name](bench));
    } catch (error) {
      console.log(`**Failed.** ${error.message}`);
      process.exitCode = 1;
    }
    console.error(`  ${name} took ${Math.round((performance.now() - startedAt) / 1_000)} s`);
  }
}

// Exiting, unlike dying of a signal, stops the servers and removes their folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

await new Command("npm run bench --")
  .description("Measures Parlour beside its peers, on this computer's loopback address.")
  .addArgument(new Argument("[scenario...]", "all of them, if none is named").choices(Object.keys(SCENARIOS)))
  .option("--servers <names>", "the servers to compare, with commas", serverNames, Object.keys(SERVERS))
  .option("--against <folder>", "another checkout of Parlour, built, to measure beside this one")
  .option("--repeats <count>", "samples of each server or variant (default: 1 to 3)", positive)
  .option("--seconds <seconds>", "the length of each measured window (default: the scenario's own)", positive)
  .option("--scale <factor>", "multiplies rooms, rates and times; 0.05 is a quick check", positive, 1)
  .option("--profile <folder>", "save a V8 CPU profile of each of Parlour's measured windows")
  .action(run)
  .parseAsync();
process.exit();
