import { setTimeout as sleep } from "node:timers/promises";
import { EMPTY_ROWS, floodRequest, upload, wordList } from "../load/flood.ts";
import { playHardBot } from "../load/hangman.ts";
import { ParlourSeat } from "../load/parlour.ts";
import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { compare, row } from "../report.ts";
import { withServer } from "../servers.ts";
import { makeMany } from "../waiting.ts";

/** Does a job again and again until the server goes, and counts each time in `tally`. */
function repeat(tally, pauseMs, job) {
  const run = async () => {
    while (!tally.isOver) {
      await Promise.all([job(), sleep(pauseMs)]);
      tally.acts++;
    }
  };
  run().catch((error) => tally.isOver || tally.faults.push(error));
}

/** Each sets its neighbour going. */
const NEIGHBOURS = {
  nobody: () => {},
  "500 hard bots": (bench, { url }, tally) =>
    makeMany(bench.count(500), (index) => playHardBot(url, index, tally)),
  "an upload a second"(_bench, { url }, tally) {
    const files = [EMPTY_ROWS, wordList(5_000)];
    repeat(tally, 1_000, () => upload(url, files[tally.acts % 2]));
  },
  async "a flood of accents"(_bench, { url }, tally) {
    const { wire } = await ParlourSeat.connect(url);
    repeat(tally, 25, () => wire.answer(...floodRequest()));
  },
};

async function sample(bench, server, neighbour) {
  const tables = await openTables([server], bench.count(200));
  const rate = bench.count(1_000);
  const tally = { acts: 0, faults: [], isOver: false };
  await playFlatOut(tables, bench.warmUp(2));
  await NEIGHBOURS[neighbour](bench, server, tally);
  await playPaced(tables, rate, bench.warmUp(4));
  tally.acts = 0;
  const people = await bench.moves(neighbour.replaceAll(" ", "-"), [server], () =>
    playPaced(tables, rate, bench.seconds(8)),
  );
  tally.isOver = true;
  if (tally.faults.length > 0)
    throw new Error(`${tally.faults.length} neighbours failed. ${tally.faults[0].message}`);
  return { ...people, actsPerSecond: (tally.acts / people.moves) * people.perSecond };
}

export async function neighbours(bench) {
  const samples = await bench.interleave(Object.keys(NEIGHBOURS), 3, (neighbour) =>
    withServer("parlour", [], (server) => sample(bench, server, neighbour)),
  );
  const rows = [
    row("people's moves a second", "", (s) => s.perSecond),
    row("the neighbour's moves or requests a second", "", (s) => s.actsPerSecond),
    row("a person's move to the opponent, median", "ms", (s) => s.medianMs),
    row("the same, 99th percentile", "ms", (s) => s.p99Ms, { ratio: 2 }),
    row("the same, worst", "ms", (s) => s.worstMs),
    row("server's use of a core", "%", (s) => s.busy),
  ];
  return compare(samples, rows, { base: "nobody", judged: "500 hard bots" });
}
