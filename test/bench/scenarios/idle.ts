import { setTimeout as sleep } from "node:timers/promises";
import { moveEverywhere, openTables, playFlatOut } from "../load/table.ts";
import { KB } from "../measure.ts";
import { compare, figure, row } from "../report.ts";
import { withServer } from "../servers.ts";

const ROOMS = 2_000;

/** Two of Parlour's rounds of pings and one of socket.io's. A short window could miss them all. */
const IDLE_SECONDS = 28;

const distinct = ({ servers }) => servers.filter((name) => name !== "parlour-again");

/** Rooms in the middle of a match, with one round played. */
async function openIdleTables(server, rooms) {
  const tables = await openTables([server], rooms);
  await moveEverywhere(tables);
  await moveEverywhere(tables);
  return tables;
}

export async function memory(bench) {
  const rooms = bench.count(ROOMS);
  const samples = await bench.interleave(distinct(bench), 3, (name) =>
    withServer(name, [], async (server) => {
      await playFlatOut(await openTables([server], bench.count(100)), bench.warmUp(1));
      const before = await server.ask("memory");
      const tables = await openIdleTables(server, rooms);
      const after = await server.ask("memory");
      await moveEverywhere(tables);
      const perPlayer = (kind) => (after[kind] - before[kind]) / (2 * rooms) / KB;
      return { rss: perPlayer("rss"), heap: perPlayer("heapUsed") };
    }),
  );
  const target = { ratio: 1.3, aim: 1 };
  const rows = [
    row("RSS per idle seated player", "KB", (s) => s.rss, target),
    row("heap per idle seated player", "KB", (s) => s.heap, target),
  ];
  return compare(samples, rows, { base: "bare", judged: "parlour" });
}

export async function idle(bench) {
  const rooms = bench.count(ROOMS);
  const samples = await bench.interleave(distinct(bench), 1, (name) =>
    withServer(name, [], async (server) => {
      const tables = await openIdleTables(server, rooms);
      // This collects the garbage of setting up, which would otherwise be charged to the idle rooms.
      await server.ask("memory");
      const seconds = [];
      while (seconds.length < bench.seconds(IDLE_SECONDS))
        seconds.push((await bench.window("idle", [server], () => sleep(1_000))).busy);
      await moveEverywhere(tables);
      return {
        mean: seconds.reduce((sum, busy) => sum + busy) / seconds.length,
        least: Math.min(...seconds),
      };
    }),
  );
  const rows = [
    row(`CPU with ${figure(rooms)} idle rooms, pings included`, "%", (s) => s.mean, { under: 1 }),
    row("the same in the quietest second, between pings", "%", (s) => s.least),
  ];
  return compare(samples, rows, { judged: "parlour" });
}
