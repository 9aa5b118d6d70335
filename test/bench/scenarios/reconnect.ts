import { setTimeout as sleep } from "node:timers/promises";
import { moveEverywhere, openTables } from "../load/table.ts";
import { median, percentile } from "../measure.ts";
import { compare, row } from "../report.ts";
import { withFolder, withServer } from "../servers.ts";
import { within } from "../waiting.ts";

const RETRY = { times: 5, afterMs: 1_000 };

/** Connects again, as a client would, and checks that the room is as it was left. */
async function resume(seat, url) {
  const startedAt = performance.now();
  const { code, version } = seat.room;
  for (let retries = 0; ; retries++) {
    try {
      await seat.connect(url);
    } catch (error) {
      if (retries === RETRY.times) throw error;
      await sleep(RETRY.afterMs);
      continue;
    }
    const { room } = await seat.ask("room:watch", { room: code });
    if (room.version !== version)
      throw new Error(`Room ${code} went from version ${version} to ${room.version}.`);
    return { retries, tookMs: performance.now() - startedAt };
  }
}

async function sample(bench, build, folder, rooms) {
  const flags = ["--data-dir", folder];
  const tables = await withServer(build, flags, async (server) => {
    const tables = await openTables([server], rooms);
    await moveEverywhere(tables);
    return tables;
  });
  return withServer(build, flags, async (server) => {
    const seats = tables.flatMap((table) => table.seats);
    const storm = await bench.window("reconnect", [server], () =>
      within(Promise.all(seats.map((seat) => resume(seat, server.url))), "Some players never got back"),
    );
    for (const table of tables) table.forgive();
    await moveEverywhere(tables);
    return { ...storm, startUpMs: server.startUpMs, waits: storm.result.map(({ tookMs }) => tookMs / 1_000) };
  });
}

export async function reconnect(bench) {
  const rooms = bench.count(5_000);
  const samples = await bench.interleave(bench.builds, 1, (build) =>
    withFolder((folder) => sample(bench, build, folder, rooms)),
  );
  return compare(samples, [
    row("players back in their seats, with no move lost", "", (s) => s.result.length),
    row("start-up after kill -9", "ms", (s) => s.startUpMs),
    row("until all are back", "s", (s) => s.seconds),
    row("a player's wait, median", "s", (s) => median(s.waits)),
    row("a player's wait, 99th percentile", "s", (s) => percentile(s.waits, 99)),
    row("connections tried again", "", (s) => s.result.reduce((sum, { retries }) => sum + retries, 0)),
    row("server CPU a player", "µs", (s) => s.cpuUs / s.result.length),
    row("server's use of a core", "%", (s) => s.busy),
    row("load's use of a core", "%", (s) => s.loadBusy),
  ]);
}
