// What grows with use, at its usual size and at ten times that.
import { nanoid } from "nanoid";
import { startPushService } from "../../support/push-service.ts";
import { wordList } from "../load/flood.ts";
import { Seat } from "../load/seat.ts";
import { Table } from "../load/table.ts";
import { KB } from "../measure.ts";
import { compare, row } from "../report.ts";
import { withServer } from "../servers.ts";
import { makeMany, within } from "../waiting.ts";

const USUAL = { rooms: 20, lists: 10, challenges: 10, dailies: 36, matches: 20, notices: 200 };
const FACTORS = { "the usual size": 1, "ten times that": 10 };
const IN_STEP = { ratio: 10 };
const DAY_MS = 24 * 3_600_000;

/** Both sizes are made in one server and then measured in turn, so that neither meets colder code. */
function compareSizes(bench, flags, make, measure, rows) {
  return withServer("this", flags, async (server) => {
    const made = {};
    for (const [variant, factor] of Object.entries(FACTORS)) {
      made[variant] = await make(server, (thing) => bench.count(USUAL[thing]) * factor);
      await measure(server, made[variant]);
    }
    const samples = await bench.interleave(Object.keys(FACTORS), 3, (variant) =>
      measure(server, made[variant]),
    );
    return compare(samples, rows);
  });
}

/** The server's CPU for one request, in milliseconds. */
async function costOf(bench, server, label, request) {
  const times = bench.count(40);
  const { cpuUs } = await bench.window(label, [server], async () => {
    for (let sent = 0; sent < times; sent++) await request();
  });
  return cpuUs / times / 1_000;
}

async function makePlayer({ url }, sizeOf) {
  const seat = await Seat.connect(url);
  const words = wordList(20)
    .split("\n")
    .map((word) => ({ word }));
  await makeMany(sizeOf("rooms"), () => seat.ask("room:create", { id: nanoid(), game: "rps", bot: "easy" }));
  for (let made = 0; made < sizeOf("lists"); made++) {
    const list = {
      id: nanoid(),
      version: 0,
      title: "Spelling",
      language: "en",
      exact: false,
      entries: words,
    };
    await seat.fetch(`${url}/api/me/lists`, list);
  }
  for (let made = 0; made < sizeOf("challenges"); made++) {
    const { code } = await seat.fetch(`${url}/api/challenges`, { title: "Homework", words });
    await seat.ask("room:create", { id: nanoid(), game: "hangman", challenge: code, name: "Ada" });
  }
  const daily = Array.from({ length: sizeOf("dailies") }, (_, daysAgo) => {
    const date = new Date(Date.now() - (daysAgo + 2) * DAY_MS).toISOString().slice(0, 10);
    return { date, language: "en", solved: true, misses: 1, marks: "" };
  });
  await seat.fetch(`${url}/api/me/import`, { daily });
  return seat;
}

export function me(bench) {
  const measure = async (server, seat) => {
    const read = () => seat.fetch(`${server.url}/api/me`);
    return { ms: await costOf(bench, server, "me", read), answer: await read() };
  };
  return compareSizes(bench, [], makePlayer, measure, [
    ...["rooms", "lists", "challenges", "runs", "daily"].map((kind) =>
      row(kind, "", (s) => s.answer[kind].length),
    ),
    row("server CPU for `GET /api/me`", "ms", (s) => s.ms, IN_STEP),
  ]);
}

async function makeOldRoom(server, sizeOf) {
  const table = await Table.open([server], 0);
  const [host] = table.seats;
  while (host.room.logged.matches < sizeOf("matches")) await table.move();
  return table;
}

export function history(bench) {
  const measure = async (server, table) => {
    const [{ wire, room }] = table.seats;
    const read = () => wire.ask("room:history", { room: room.code });
    return {
      logged: room.logged,
      bytes: JSON.stringify(await read()).length,
      historyMs: await costOf(bench, server, "history", read),
      watchMs: await costOf(bench, server, "watch", () => wire.ask("room:watch", { room: room.code })),
      moveMs: await costOf(bench, server, "move", () => table.move()),
    };
  };
  return compareSizes(bench, [], makeOldRoom, measure, [
    row("matches played", "", (s) => s.logged.matches),
    row("rounds played", "", (s) => s.logged.rounds),
    row("the history that is kept", "KB", (s) => s.bytes / KB),
    row("server CPU to read it all", "ms", (s) => s.historyMs, IN_STEP),
    row("server CPU to look at the room", "ms", (s) => s.watchMs, IN_STEP),
    row("server CPU a move", "ms", (s) => s.moveMs, IN_STEP),
  ]);
}

/** Each host invites a friend and looks away. Then all the friends join at one moment. */
async function joinAtOnce(bench, server, pairs) {
  const invites = await makeMany(pairs.length, async (index) => {
    const { host } = pairs[index];
    const { room } = await host.ask("room:create", { id: nanoid(), game: "hangman" });
    await host.ask("room:unwatch", { room: room.code });
    return room.code;
  });
  const join = async ({ guest, device }, index) => {
    const notice = device.gets(device.received.length + 1);
    await guest.ask("room:join", { id: nanoid(), room: invites[index], name: "Guest" });
    await notice;
  };
  const all = () => within(Promise.all(pairs.map(join)), "Some notices never came");
  return { count: pairs.length, ...(await bench.window("notices", [server], all)) };
}

export async function notices(bench) {
  const service = await startPushService();
  const makePairs = ({ url }, sizeOf) =>
    makeMany(sizeOf("notices"), async () => {
      const [host, guest] = await Promise.all([url, url].map(Seat.connect));
      const device = service.subscribe();
      await host.fetch(`${url}/api/me/push`, device.subscription);
      return { host, guest, device };
    });
  const measure = (server, pairs) => joinAtOnce(bench, server, pairs);
  return compareSizes(bench, ["--push-origin", service.origin], makePairs, measure, [
    row("notices, all delivered", "", (s) => s.count),
    row("server CPU, with the joins that cause them", "ms", (s) => s.cpuUs / 1_000, IN_STEP),
    row("until the last is delivered and checked", "s", (s) => s.seconds),
  ]).finally(service.close);
}
