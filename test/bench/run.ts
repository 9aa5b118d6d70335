// `npm run bench`. Tables go to standard output and progress to standard error. See docs/performance.md.
import { availableParallelism, cpus, release, totalmem, type } from "node:os";
import { resolve } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { Bench, KB } from "./measure.ts";
import { churn } from "./scenarios/churn.ts";
import { dearest } from "./scenarios/dearest.ts";
import { history, me, notices } from "./scenarios/growth.ts";
import { invite } from "./scenarios/invite.ts";
import { lists } from "./scenarios/lists.ts";
import { mixed } from "./scenarios/mixed.ts";
import { moves } from "./scenarios/moves.ts";
import { bots, neighbours } from "./scenarios/neighbours.ts";
import { players } from "./scenarios/players.ts";
import { reconnect } from "./scenarios/reconnect.ts";
import { redis } from "./scenarios/redis.ts";
import { spectators } from "./scenarios/spectators.ts";
import { hangman, installed, start } from "./scenarios/start.ts";
import { stored } from "./scenarios/stored.ts";
import { crowds, voters } from "./scenarios/voters.ts";
import { BUILDS } from "./servers.ts";

/** The manual's figures come from these. Each has its function and its title. */
const USUAL = {
  installed: [installed, "Installed, without development packages"],
  start: [start, "Start-up"],
  hangman: [hangman, "A fresh server's first Hangman rooms"],
  moves: [moves, "The cost and latency of a move"],
  bots: [bots, "People beside hard Hangman bots"],
  invite: [invite, "From an invite to Join, on a cold phone"],
  players: [players, "Many players, each moving every five seconds"],
  voters: [voters, "The crowd as a player"],
  me: [me, "A player's rooms, lists and results"],
  history: [history, "A room's history"],
  notices: [notices, "Notices due at one moment"],
  reconnect: [reconnect, "Everyone reconnecting at once"],
  redis: [redis, "Redis"],
  mixed: [mixed, "A mixed load"],
};

/** These run only when they are named. */
const FURTHER = {
  crowds: [crowds, "Crowds of each size, voting for letters and for words"],
  spectators: [spectators, "Spectators in one room"],
  stored: [stored, "Stored rooms"],
  neighbours: [neighbours, "People beside uploads and a flood"],
  dearest: [dearest, "The dearest legal form of each request"],
  lists: [lists, "Uploaded lists in play"],
  churn: [churn, "Rooms coming and going"],
};

const SCENARIOS = { ...USUAL, ...FURTHER };

function positive(text) {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function describeRun({ scale, profile }) {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / KB ** 3)} GB`;
  return [
    `${machine}, ${type()} ${release()}, Node ${process.versions.node}.`,
    "Each cell is a median, with the least and most of its repeats in brackets. A ratio is to the first column.",
    ...(scale === 1 ? [] : [`**At ${scale} of full scale, so the bounds do not apply.**`]),
    ...(profile ? ["**Profiled, which slows this build alone.**"] : []),
  ].join("\n");
}

async function run(names, options) {
  console.log(describeRun(options));
  if (options.against) BUILDS.other = resolve(options.against);
  const bench = new Bench(options);
  for (const name of names.length > 0 ? names : Object.keys(USUAL)) {
    const [scenario, title] = SCENARIOS[name];
    const startedAt = performance.now();
    console.log(`\n### ${title} (\`${name}\`)\n`);
    try {
      console.log(await scenario(bench));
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
  .description("Measures Parlour on this computer's loopback address. It needs Linux.")
  .addArgument(
    new Argument("[scenario...]", 'all up to "mixed", if none is named').choices(Object.keys(SCENARIOS)),
  )
  .option("--against <folder>", "another checkout of Parlour, built, to measure beside this one")
  .option("--repeats <count>", "samples of each build or variant (default: the scenario's own)", positive)
  .option("--seconds <seconds>", "the length of each measured window (default: the scenario's own)", positive)
  .option("--scale <factor>", "multiplies rooms, rates and times; 0.05 is a quick check", positive, 1)
  .option("--profile <folder>", "save a V8 CPU profile of each of this build's measured windows")
  .action(run)
  .parseAsync();
process.exit();
