import { EMPTY_ROWS, floodRequest, newTally, repeat, upload, wordList } from "../load/flood.ts";
import { openBotRoom, playHangman } from "../load/hangman.ts";
import { Seat } from "../load/seat.ts";
import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { compare, row } from "../report.ts";
import { withServer } from "../servers.ts";
import { makeMany } from "../waiting.ts";

/** Each sets its neighbour going. */
const NEIGHBOURS = {
  "an upload a second"({ url }, tally) {
    const files = [EMPTY_ROWS, wordList(5_000)];
    repeat(tally, 1_000, () => upload(url, files[tally.acts % 2]));
  },
  async "a flood of accents"({ url }, tally) {
    const { wire } = await Seat.connect(url);
    repeat(tally, 25, () => wire.answer(...floodRequest()));
  },
};

const ROWS = [
  row("a person's move to the opponent, alone, 99th percentile", "ms", (s) => s.alone.p99Ms),
  row("the same beside the neighbour, median", "ms", (s) => s.medianMs),
  row("its 99th percentile", "ms", (s) => s.p99Ms),
  row("its worst", "ms", (s) => s.worstMs),
  row("people's moves a second", "", (s) => s.perSecond),
  row("the neighbour's moves or requests a second", "", (s) => s.actsPerSecond),
  row("server's use of a core", "%", (s) => s.busy),
];

async function sample(bench, server, label, startNeighbour) {
  const tables = await openTables([server], bench.count(200));
  const play = (seconds) => playPaced(tables, bench.count(1_000), seconds);
  const tally = newTally();
  await playFlatOut(tables, bench.warmUp(2));
  const alone = await bench.moves("alone", [server], () => play(bench.seconds(3)));
  await startNeighbour(server, tally);
  await play(bench.warmUp(4));
  tally.acts = 0;
  const people = await bench.moves(label, [server], () => play(bench.seconds(8)));
  tally.isOver = true;
  if (tally.faults.length > 0)
    throw new Error(`${tally.faults.length} neighbours failed. ${tally.faults[0].message}`);
  return { ...people, alone, actsPerSecond: (tally.acts / people.moves) * people.perSecond };
}

export async function bots(bench) {
  const startBots = ({ url }, tally) =>
    makeMany(bench.count(500), async (index) => {
      const seat = await Seat.connect(url);
      await openBotRoom(seat);
      void playHangman(seat, index, tally);
    });
  const samples = await bench.interleave(bench.builds, 2, (build) =>
    withServer(build, [], (server) => sample(bench, server, "bots", startBots)),
  );
  return compare(samples, ROWS);
}

export async function neighbours(bench) {
  const samples = await bench.interleave(Object.keys(NEIGHBOURS), 2, (name) =>
    withServer("this", [], (server) => sample(bench, server, name.replaceAll(" ", "-"), NEIGHBOURS[name])),
  );
  return compare(samples, ROWS);
}
