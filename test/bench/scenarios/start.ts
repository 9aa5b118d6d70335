// What a host meets first: the install, the start, and the first rooms.
import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { LANGUAGES } from "../../../shared/languages.ts";
import { newTally } from "../load/flood.ts";
import { openBotRoom, playHangman } from "../load/hangman.ts";
import { Seat } from "../load/seat.ts";
import { KB } from "../measure.ts";
import { compare, row } from "../report.ts";
import { BUILDS, readMemory, withFolder, withServer } from "../servers.ts";
import { within } from "../waiting.ts";

/** How many changes each room goes through before its memory is read: a few words each way. */
const VERSIONS = 60;

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Installs a copy, since packing the checkout itself would build it again. */
async function install(checkout, folder) {
  const run = (...command) => promisify(execFile)(command[0], command.slice(1), { cwd: folder });
  const { scripts, ...manifest } = readJson(checkout, "package.json");
  for (const name of manifest.files.filter((name) => existsSync(join(checkout, name))))
    cpSync(join(checkout, name), join(folder, "copy", name), { recursive: true });
  writeFileSync(join(folder, "copy", "package.json"), JSON.stringify(manifest));
  writeFileSync(join(folder, "package.json"), "{}");
  await run("npm", "install", "--install-links", "--prefer-offline", "--no-audit", "./copy");
  return {
    megabytes: Number.parseInt((await run("du", "-sk", "node_modules")).stdout, 10) / KB,
    packages: Object.keys(readJson(folder, "node_modules", ".package-lock.json").packages).length,
  };
}

export async function installed(bench) {
  const samples = await bench.interleave(bench.builds, 1, (build) =>
    withFolder((folder) => install(BUILDS[build], folder)),
  );
  return compare(samples, [
    row("on disk, Parlour included", "MB", (s) => s.megabytes),
    row("packages", "", (s) => s.packages),
  ]);
}

export async function start(bench) {
  const samples = await bench.interleave(bench.builds, 9, (build) =>
    withServer(build, [], async (server) => {
      await sleep(500);
      return { startUpMs: server.startUpMs, ...readMemory(server) };
    }),
  );
  return compare(samples, [
    row("from launch to listening", "ms", (s) => s.startUpMs),
    row("memory half a second later", "MB", (s) => s.nowMb),
  ]);
}

/** Asks for a room against the hard bot in each language at once, and then plays in them all. */
async function firstRooms(server, languages) {
  const seats = await Promise.all(languages.map(() => Seat.connect(server.url)));
  const askedAt = performance.now();
  const open = async (seat, index) => {
    await openBotRoom(seat, languages[index]);
    await seat.until(({ view }) => view.phase === "guessing");
  };
  await within(Promise.all(seats.map(open)), "A bot never set its word");
  const slowestMs = performance.now() - askedAt;
  const opened = readMemory(server);
  const tally = newTally();
  const play = (seat, index) => playHangman(seat, index, tally, { isDone: () => seat.version >= VERSIONS });
  await within(Promise.all(seats.map(play)), "A bot stopped playing");
  if (tally.faults.length > 0) throw tally.faults[0];
  return { slowestMs, opened, played: readMemory(server) };
}

export async function hangman(bench) {
  const sample = (build, languages) =>
    withServer(build, ["--bot-delay", 0], (server) => firstRooms(server, languages));
  const samples = await bench.interleave(bench.builds, 3, async (build) => ({
    one: await sample(build, ["en"]),
    six: await sample(build, LANGUAGES),
  }));
  return compare(samples, [
    row("the first room, until the hard bot's word shows", "ms", (s) => s.one.slowestMs),
    row("the slowest of six languages, asked at once", "ms", (s) => s.six.slowestMs),
    row("peak memory with one English room", "MB", (s) => s.one.opened.peakMb),
    row("the same once the hard bot has guessed a few words", "MB", (s) => s.one.played.peakMb),
    row("peak memory with six languages against the hard bot", "MB", (s) => s.six.played.peakMb),
  ]);
}
