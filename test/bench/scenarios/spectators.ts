import { setTimeout as sleep } from "node:timers/promises";
import { Gallery } from "../load/gallery.ts";
import { Table } from "../load/table.ts";
import { median } from "../measure.ts";
import { compare, figure, row } from "../report.ts";
import { withServer } from "../servers.ts";
import { makeMany, within } from "../waiting.ts";

/** A brisk game. Any faster, and a large audience would skip to the latest view. */
const MOVE_MS = 250;

/** One move at a time, each once the last has reached everybody. */
async function playWatched(table, gallery, seconds) {
  const moves = [];
  const endsAt = performance.now() + seconds * 1_000;
  while (performance.now() < endsAt) {
    const version = table.seats[0].version + 1;
    const seen = gallery.allSee((seat) => seat.version >= version);
    const sentAt = performance.now();
    const move = {};
    const played = table.move().then(() => {
      move.playersMs = performance.now() - sentAt;
      move.ahead = gallery.seats.length - gallery.behind;
    });
    await Promise.all([within(played, "A move never arrived"), seen]);
    moves.push({ ...move, everybodyMs: performance.now() - sentAt });
    await sleep(MOVE_MS);
  }
  return moves;
}

async function sample(bench, server, size) {
  const table = await within(Table.open([server], 0), "The room did not open");
  const gallery = new Gallery();
  const arrival = await bench.window(`arriving-${size}`, [server], async () => {
    await makeMany(size, () => gallery.admit(server.url, table.seats[0].room.code));
    await gallery.allSee(({ room }) => room.spectators === size);
  });
  const arrivalViews = gallery.views / size;
  await playWatched(table, gallery, bench.warmUp(1));
  const { result: moves, cpuUs } = await bench.window(`watched-${size}`, [server], () =>
    playWatched(table, gallery, bench.seconds(5)),
  );
  const typical = (key) => median(moves.map((move) => move[key]));
  return { size, arrivalViews, arrivalUs: arrival.cpuUs / size, cpuUs: cpuUs / moves.length, typical };
}

export async function spectators(bench) {
  const sizes = new Map(
    [500, 1_000, 2_000].map((full) => bench.count(full)).map((n) => [`${figure(n)} watching`, n]),
  );
  const variants = [...sizes.keys()];
  const samples = await bench.interleave(variants, 2, (variant) =>
    withServer("this", [], (server) => sample(bench, server, sizes.get(variant))),
  );
  const rows = [
    row("server CPU a move", "ms", (s) => s.cpuUs / 1_000),
    row("server CPU a move, per spectator", "µs", (s) => s.cpuUs / s.size, { ratio: 1.3 }),
    row("move to both players, median", "ms", (s) => s.typical("playersMs")),
    row("move to the last spectator, median", "ms", (s) => s.typical("everybodyMs")),
    row("spectators who saw it before the players", "", (s) => s.typical("ahead"), { exactly: 0 }),
    row("views pushed to each spectator while all arrive", "", (s) => s.arrivalViews, { under: 10 }),
    row("server CPU an arrival", "µs", (s) => s.arrivalUs, { ratio: 1.3 }),
  ];
  return compare(samples, rows);
}
