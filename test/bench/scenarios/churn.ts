import { setTimeout as sleep } from "node:timers/promises";
import { Seat } from "../load/seat.ts";
import { Table } from "../load/table.ts";
import { MB } from "../measure.ts";
import { compare, figure, markdown, row } from "../report.ts";
import { readGauge, withServer } from "../servers.ts";
import { atRate } from "../waiting.ts";

const STAGES = 10;
const VISIT = { moves: 10, pauseMs: 50 };

/** Time for the server to notice the last goodbyes. */
const SETTLE_MS = 500;

/** Two players and a spectator come and go. Every other room is left properly, and the rest are abandoned. */
async function visit(server, index) {
  const table = await Table.open([server], index);
  const spectator = await Seat.connect(server.url);
  await spectator.ask("room:watch", { room: table.seats[0].room.code });
  for (let moves = 0; moves < VISIT.moves; moves++) {
    await table.move();
    await sleep(VISIT.pauseMs);
  }
  if (index % 2 === 0) for (const seat of table.seats) await seat.command("room:leave");
  for (const seat of [...table.seats, spectator]) seat.wire.close();
}

async function sample(bench, server) {
  const seconds = bench.seconds(600) / STAGES;
  const stages = [];
  let rooms = 0;
  while (stages.length < STAGES) {
    const { result } = await bench.window("churn", [server], () =>
      atRate(bench.count(50), seconds, (index) => visit(server, index)),
    );
    rooms += result.length;
    await sleep(SETTLE_MS);
    const open = await readGauge(server, "parlour_rooms_open");
    const sockets = await readGauge(server, "parlour_sockets");
    stages.push({
      seconds: seconds * (stages.length + 1),
      rooms,
      open,
      sockets,
      ...(await server.ask("memory")),
    });
  }
  return stages;
}

export async function churn(bench) {
  const samples = await bench.interleave(["this"], 1, (name) =>
    withServer(name, ["--metrics-port", 0], (server) => sample(bench, server)),
  );
  // The first two stages are the warm-up, in which code is compiled and caches fill.
  const growth = (kind) => (stages) => (stages.at(-1)[kind] / stages[1][kind] - 1) * 100;
  const rows = [
    row("heap growth after the first fifth", "%", growth("heapUsed"), { under: 10 }),
    row("RSS growth after the first fifth", "%", growth("rss"), { under: 10 }),
    row("rooms still open at the end", "", (stages) => stages.at(-1).open, { exactly: 0 }),
    row("sockets still open at the end", "", (stages) => stages.at(-1).sockets, { exactly: 0 }),
  ];
  const course = samples
    .get("this")[0]
    .map(({ seconds, rooms, heapUsed, rss }) => [seconds, rooms, heapUsed / MB, rss / MB].map(figure));
  return [
    compare(samples, rows),
    markdown([["seconds", "rooms so far", "heap, MB", "RSS, MB"], ...course]),
  ].join("\n\n");
}
