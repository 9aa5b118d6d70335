import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { KB, median, percentile } from "../measure.ts";
import { compare, figure, row } from "../report.ts";
import { withFolder, withServers } from "../servers.ts";

/** A machine's speed drifts from one second to the next. Turns this short meet it alike, so their ratios hold still. */
const TURN_SECONDS = 0.3;

/** The servers stay warm, and are loaded one at a time. Each round has a turn of each, and starts one further on. */
async function takeTurns(bench, label, loads, play) {
  const rounds = [];
  while (rounds.length * TURN_SECONDS < bench.seconds(5)) {
    const round = {};
    for (const index of loads.keys()) {
      const { server, tables } = loads[(index + rounds.length) % loads.length];
      round[server.name] = await bench.moves(label, [server], () => play(tables));
    }
    rounds.push(round);
  }
  return rounds;
}

async function sample(bench, servers, rooms, rate) {
  const loads = [];
  for (const server of servers) {
    const tables = await openTables([server], rooms);
    await playFlatOut(tables, bench.warmUp(3));
    await playPaced(tables, rate, bench.warmUp(1));
    loads.push({ server, tables });
  }
  return {
    flat: await takeTurns(bench, "flat-out", loads, (tables) => playFlatOut(tables, TURN_SECONDS)),
    paced: await takeTurns(bench, "paced", loads, (tables) => playPaced(tables, rate, TURN_SECONDS)),
  };
}

/** The disk's own part in a move: the milliseconds to append a few pages to a file and sync it, again and again. */
async function timeSyncs(bench, folder) {
  const file = await open(join(folder, "log"), "w");
  const times = [];
  while (times.length < bench.count(500)) {
    await file.write(Buffer.alloc(16 * KB, times.length));
    const startedAt = performance.now();
    await file.datasync();
    times.push(performance.now() - startedAt);
    await sleep(1);
  }
  await file.close();
  return times;
}

export async function moves(bench) {
  const [rooms, rate] = [bench.count(200), bench.count(2_000)];
  // No two processes are compiled alike, so the rounds come from several sets of them.
  const [sets, syncs] = [[], []];
  while (sets.length < bench.repeats(3)) {
    console.error(`  ${sets.length + 1}/${bench.repeats(3)}`);
    sets.push(await withServers(bench.builds, [], (servers) => sample(bench, servers, rooms, rate)));
    syncs.push(...(await withFolder((folder) => timeSyncs(bench, folder))));
  }
  const [flat, paced] = ["flat", "paced"].map((pace) => sets.flatMap((set) => set[pace]));
  const byBuild = (samplesOf) => new Map(bench.builds.map((build) => [build, samplesOf(build)]));
  const turns = byBuild((build) => flat.map((round, index) => [round[build], paced[index][build]]));
  const pooled = byBuild((build) => [paced.flatMap((round) => round[build].latencies)]);
  return [
    compare(turns, [
      row(`CPU a move, ${rooms} rooms flat out`, "µs", ([turn]) => turn.cpuUs),
      row(`CPU a move, at ${figure(rate)} a second`, "µs", ([, turn]) => turn.cpuUs),
    ]),
    compare(pooled, [
      row("move to opponent at that pace, median", "ms", median),
      row("the same, 99th percentile", "ms", (latencies) => percentile(latencies, 99)),
    ]),
    `The disk's own sync: ${figure(median(syncs))} ms, and ${figure(percentile(syncs, 99))} ms at the 99th percentile. A move waits for the one under way, and then for its own.`,
  ].join("\n\n");
}
