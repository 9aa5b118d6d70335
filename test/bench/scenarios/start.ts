import { setTimeout as sleep } from "node:timers/promises";
import { MB } from "../measure.ts";
import { compare, row } from "../report.ts";
import { withServer } from "../servers.ts";

export async function start(bench) {
  const samples = await bench.interleave(bench.builds, 9, (name) =>
    withServer(name, [], async (server) => {
      await sleep(1_000);
      return { startUpMs: server.startUpMs, rss: await server.ask("rss") };
    }),
  );
  const rows = [
    row("from launch to listening", "ms", (s) => s.startUpMs, { ratio: 0.5 }),
    row("RSS a second later, with no collection forced", "MB", (s) => s.rss / MB, { under: 90 }),
  ];
  return compare(samples, rows, { base: "parlour-other", judged: "parlour" });
}
