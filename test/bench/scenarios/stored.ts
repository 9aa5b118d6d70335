import { cpSync } from "node:fs";
import { join } from "node:path";
import { nanoid } from "nanoid";
import { Seat } from "../load/seat.ts";
import { openTables, playFlatOut } from "../load/table.ts";
import { MB, median } from "../measure.ts";
import { compare, figure, row } from "../report.ts";
import { seedRooms } from "../seed.ts";
import { withFolder, withServer } from "../servers.ts";
import { within } from "../waiting.ts";

/** The median of a timing that is taken again and again, one at a time. */
async function typicalMs(times, time) {
  const timings = [];
  while (timings.length < times) timings.push(await within(time(timings.length), "A request got no answer"));
  return median(timings);
}

async function timeRequest({ wire }, name, payload) {
  const startedAt = performance.now();
  await wire.ask(name, payload);
  return performance.now() - startedAt;
}

/** Opens a room in which a Hangman bot is to guess, and times the scheduler from the word to the first guess. */
async function timeBotTurn(url) {
  const seat = await Seat.connect(url);
  await seat.ask("room:create", { id: nanoid(), game: "hangman", bot: "easy", options: { attempts: 1 } });
  await seat.until(({ view }) => view.phase === "guessing");
  await seat.command("room:move", { guess: "notafruit" });
  const startedAt = performance.now();
  const { room } = await seat.command("room:move", { word: "lantern" });
  await seat.until(() => seat.version > room.version);
  seat.wire.close();
  return performance.now() - startedAt;
}

async function sample(bench, server, codes) {
  const tables = await openTables([server], bench.count(200));
  await playFlatOut(tables, bench.warmUp(2));
  const play = () => playFlatOut(tables, bench.seconds(2));
  const { cpuUs } = await bench.moves(`stored-${codes.length}`, [server], play);

  const times = bench.count(200);
  const wakeMs = await typicalMs(times, () => timeBotTurn(server.url));
  const seat = await Seat.connect(server.url);
  const openMs = await typicalMs(times, (index) => timeRequest(seat, "room:watch", { room: codes[index] }));
  const listMs = await typicalMs(times, () => timeRequest(seat, "lobby:watch", {}));
  return { startUpMs: server.startUpMs, openMs, listMs, cpuUs, wakeMs, ...(await server.ask("memory")) };
}

export function stored(bench) {
  return withFolder(async (root) => {
    const seeds = new Map();
    for (const count of [bench.count(10_000), bench.count(100_000)]) {
      const folder = join(root, String(count));
      seeds.set(`${figure(count)} stored`, { folder, codes: await seedRooms(folder, count) });
    }
    const variants = [...seeds.keys()];
    const samples = await bench.interleave(variants, 3, (variant) => {
      const { folder, codes } = seeds.get(variant);
      return withFolder((copy) => {
        cpSync(folder, copy, { recursive: true });
        const flags = ["--data-dir", copy, "--bot-delay", 0];
        return withServer("this", flags, (server) => sample(bench, server, codes));
      });
    });
    const noSlower = { ratio: 1.2 };
    const rows = [
      row("start-up", "ms", (s) => s.startUpMs, noSlower),
      row("server CPU a move, flat out", "µs", (s) => s.cpuUs, noSlower),
      row("a bot's turn through the scheduler", "ms", (s) => s.wakeMs, noSlower),
      row("the public list", "ms", (s) => s.listMs, noSlower),
      row("opening a stored room", "ms", (s) => s.openMs, noSlower),
      row("RSS", "MB", (s) => s.rss / MB, noSlower),
      row("heap", "MB", (s) => s.heapUsed / MB, noSlower),
    ];
    return compare(samples, rows);
  });
}
