import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { compare, figure, row } from "../report.ts";
import { withServer } from "../servers.ts";

export async function moves(bench) {
  const rooms = bench.count(200);
  const rate = bench.count(2_000);
  const samples = await bench.interleave(bench.servers, 3, (name) =>
    withServer(name, [], async (server) => {
      const tables = await openTables([server], rooms);
      await playFlatOut(tables, bench.warmUp(3));
      const flat = await bench.moves("flat-out", [server], () => playFlatOut(tables, bench.seconds(3)));
      await playPaced(tables, rate, bench.warmUp(0.5));
      const paced = await bench.moves("paced", [server], () => playPaced(tables, rate, bench.seconds(3)));
      return { flat, paced };
    }),
  );
  const rows = [
    row(`server CPU a move, ${rooms} rooms flat out`, "µs", (s) => s.flat.cpuUs, { ratio: 1.3, aim: 0.75 }),
    row(`server CPU a move, paced at ${figure(rate)}/s`, "µs", (s) => s.paced.cpuUs, { ratio: 1.6, aim: 1 }),
    row("move to opponent, median, paced", "ms", (s) => s.paced.medianMs, { ratio: 2, aim: 1 }),
    row("move to opponent, 99th percentile, paced", "ms", (s) => s.paced.p99Ms),
    row("moves a second, flat out", "", (s) => s.flat.perSecond),
    row("moves a second, paced", "", (s) => s.paced.perSecond),
    row("server's use of a core, flat out", "%", (s) => s.flat.busy),
    row("load's use of a core, flat out", "%", (s) => s.flat.loadBusy),
  ];
  return compare(samples, rows, { base: "bare", judged: "parlour" });
}
