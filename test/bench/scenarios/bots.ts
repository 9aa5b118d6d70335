import { playHardBot } from "../load/hangman.ts";
import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { compare, row } from "../report.ts";
import { withServer } from "../servers.ts";
import { makeMany } from "../waiting.ts";

async function sample(bench, server, label, bots) {
  const tables = await openTables([server], bench.count(200));
  const rate = bench.count(1_000);
  const tally = { botMoves: 0, faults: [] };
  await playFlatOut(tables, bench.warmUp(1));
  await makeMany(bots, (index) => playHardBot(server.url, index, tally));
  await playPaced(tables, rate, bench.warmUp(3));
  tally.botMoves = 0;
  const humans = await bench.moves(label, [server], () => playPaced(tables, rate, bench.seconds(10)));
  if (tally.faults.length > 0)
    throw new Error(`${tally.faults.length} bots' rooms failed. ${tally.faults[0].message}`);
  return { ...humans, botsPerSecond: (tally.botMoves / humans.moves) * humans.perSecond };
}

export async function bots(bench) {
  const count = bench.count(500);
  const variants = {
    "no bots": { label: "bots-none", bots: 0, flags: [] },
    [`${count} hard bots`]: { label: "bots-pausing", bots: count, flags: [] },
    [`${count} hard bots, no pause`]: { label: "bots-flat-out", bots: count, flags: ["--bot-delay", 0] },
  };
  const samples = await bench.interleave(Object.keys(variants), 1, (variant) => {
    const { label, bots, flags } = variants[variant];
    return withServer("parlour", flags, (server) => sample(bench, server, label, bots));
  });
  const rows = [
    row("human moves a second", "", (s) => s.perSecond),
    row("bot moves a second", "", (s) => s.botsPerSecond),
    row("human move to opponent, median", "ms", (s) => s.medianMs),
    row("human move to opponent, 99th percentile", "ms", (s) => s.p99Ms),
    row("human move to opponent, worst", "ms", (s) => s.worstMs),
    row("server's use of a core", "%", (s) => s.busy),
  ];
  return compare(samples, rows);
}
