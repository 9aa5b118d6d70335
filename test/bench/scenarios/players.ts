import { moveEverywhere, openTables, playPaced } from "../load/table.ts";
import { MB } from "../measure.ts";
import { compare, row } from "../report.ts";
import { readMemory, withServer } from "../servers.ts";

const SECONDS_BETWEEN_MOVES = 5;

export async function players(bench) {
  const rooms = bench.count(5_000);
  const rate = (2 * rooms) / SECONDS_BETWEEN_MOVES;
  const samples = await bench.interleave(bench.builds, 1, (name) =>
    withServer(name, [], async (server) => {
      const tables = await openTables([server], rooms);
      await playPaced(tables, rate, bench.warmUp(2.5));
      // Long enough for several full collections, which set the 99th percentile.
      const sample = await bench.moves("players", [server], () => playPaced(tables, rate, bench.seconds(60)));
      await moveEverywhere(tables);
      return { ...sample, ...readMemory(server), ...(await server.ask("memory")) };
    }),
  );
  const rows = [
    row("players, none of them dropped", "", () => 2 * rooms),
    row("moves, all confirmed and delivered", "", (s) => s.moves),
    row("move to opponent, median", "ms", (s) => s.medianMs),
    row("move to opponent, 99th percentile", "ms", (s) => s.p99Ms),
    row("move to opponent, worst", "ms", (s) => s.worstMs),
    row("server CPU a move", "µs", (s) => s.cpuUs),
    row("server's use of a core", "%", (s) => s.busy),
    row("load's use of a core", "%", (s) => s.loadBusy),
    row("peak memory", "MB", (s) => s.peakMb),
    row("memory after a collection", "MB", (s) => s.rss / MB),
    row("heap", "MB", (s) => s.heapUsed / MB),
  ];
  return compare(samples, rows);
}
