import { setImmediate as nextTurn } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { describe, expect, test, vi } from "vitest";
import { challengesAt } from "../../client/challenges.ts";
import { Challenges } from "../../server/hangman/series/challenges.ts";
import { StoredRoom } from "../../server/rooms/stored-room.ts";
import { CHALLENGE_LIMITS } from "../../shared/games/hangman/series/challenges.ts";
import { SkippingClock } from "../support/clock.ts";
import { spawnNode, tempRedis } from "../support/cluster.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";

const MINUTE_MS = 60_000;

const times = (count, job) => Promise.all(Array.from({ length: count }, (_, index) => job(index)));
const wordsOf = (count, stem = "word") =>
  Array.from({ length: count }, (_, index) => ({ word: `${stem} ${index}` }));
const make = ({ url }, words = wordsOf(2)) => challengesAt(url).create({ title: "Week 3", words });
const tryToBegin = (player, { code }) => player.send("room:create", { game: "hangman", challenge: code });
const playersOf = async ({ url }, owned) => (await challengesAt(url).results(owned)).players;

async function begin(server, { code }) {
  const player = await connectTo(server);
  await player.must("room:create", { game: "hangman", challenge: code });
  return player;
}

/** Starts this many runs, each with a fresh token, and resolves with their rooms' codes. */
async function fill(server, owned, count) {
  const codes = [];
  while (codes.length < count) {
    const players = await times(Math.min(50, count - codes.length), () => begin(server, owned));
    for (const player of players) player.close();
    codes.push(...players.map(({ room }) => room.code));
  }
  return codes;
}

/** Makes the next call of a method wait until it is released. */
function holdNextCall(prototype, name) {
  const real = prototype[name];
  return new Promise((onCall) => {
    vi.spyOn(prototype, name).mockImplementationOnce(async function (...args) {
      await new Promise((release) => onCall(release));
      return real.apply(this, args);
    });
  });
}

/** Fresh tokens send each of these requests, until all are refused. */
async function createUntilRefused(server, ...requests) {
  const pupil = await connectTo(server);
  const replies = await Promise.all(requests.map((request) => pupil.send("room:create", request)));
  pupil.close();
  const isSpent = replies.every(({ error }) => error?.reason === "too_many_rooms");
  if (!isSpent) await createUntilRefused(server, ...requests);
}

describe("a hall behind one address", () => {
  test("plays ten challenges in a row, though a pupil has spent its rooms", async () => {
    // A tenth of the limits, and of the hall of 300.
    const server = await serve({ rateScale: 0.1 });
    await createUntilRefused(server, { game: "rps" });
    for (let count = 0; count < 10; count++) {
      const owned = await make(server);
      await fill(server, owned, 30);
      expect(await playersOf(server, owned)).toHaveLength(30);
    }
  });

  test("whose new runs are spent still resumes those it has", async () => {
    const server = await serve({ rateScale: 0.02 });
    const owned = await make(server);
    const ada = await begin(server, owned);
    await ada.must("room:leave");
    await createUntilRefused(server, { game: "rps" }, { game: "hangman", challenge: owned.code });
    expect((await tryToBegin(ada, owned)).room.challenge.done).toBe(1);
  });
});

test("a challenge filled by fresh tokens refuses at no cost, and later gives their places to the class", async () => {
  const clock = new SkippingClock();
  const server = await serve({}, { clock });
  const owned = await make(server);
  const ada = await begin(server, owned);
  await ada.must("room:resign");
  await fill(server, owned, CHALLENGE_LIMITS.players - 1);

  // More tries than a player may begin in an hour, from more sockets than one may send them on.
  const ben = await connectTo(server);
  for (let count = 0; count < 3; count++) {
    const tab = await connectTo(server, { token: ben.token });
    const replies = await times(90, () => tryToBegin(tab, owned));
    expect(new Set(replies.map(({ error }) => error.reason))).toEqual(new Set(["challenge_full"]));
  }
  clock.skip(10 * MINUTE_MS);
  expect((await tryToBegin(ben, owned)).ok).toBe(true);
  await fill(server, owned, 30);
  const players = await playersOf(server, owned);
  expect([players.length, players[0].words.length]).toEqual([CHALLENGE_LIMITS.players, 1]);
});

describe.each(BOTH_STORES)("a deletion %s", (_name, start) => {
  const DELETIONS = [
    ["challenge", (api, owned) => api.delete(owned)],
    ["player", async (api, owned) => api.deletePlayer(owned, (await api.results(owned)).players[0].id)],
  ];

  test.each(DELETIONS)("of a %s closes a room that was being opened meanwhile", async (_what, remove) => {
    const [one, two] = await start();
    const owned = await make(one);
    const ada = await connectTo(two);
    const held = holdNextCall(StoredRoom.prototype, "create");
    const begun = tryToBegin(ada, owned);
    const release = await held;
    expect((await remove(challengesAt(one.url), owned)).ok).toBe(true);
    release();
    await begun;
    await ada.hears("room:closed");
    expect((await ada.send("room:watch")).error.reason).toBe("no_such_room");
  });

  test.each(DELETIONS)("of a %s that fails part way is finished within a minute", async (_what, remove) => {
    const clock = new SkippingClock();
    const timers = vi.spyOn(clock, "after");
    const [one, two] = await start({}, { clock });
    const owned = await make(one);
    const ada = await begin(two, owned);
    const { deleteRun } = Challenges.prototype;
    vi.spyOn(Challenges.prototype, "deleteRun").mockImplementationOnce(async function (...args) {
      await deleteRun.apply(this, args);
      throw new Error("The store's answer was lost.");
    });
    expect((await remove(challengesAt(one.url), owned)).error.code).toBe("unavailable");
    for (const [waitMs, ring] of [...timers.mock.calls]) if (waitMs === MINUTE_MS) ring();
    await ada.hears("room:closed");
  });
});

test.each(["SQLite", ...(REDIS_SERVER ? ["Redis"] : [])])(
  "on %s a deletion that kill -9 cuts short is finished at the next start",
  async (kind) => {
    const flags = kind === "Redis" ? ["--redis-url", (await tempRedis()).url] : ["--data-dir", tempFolder()];
    const killed = await spawnNode(flags);
    const [api, owned] = [challengesAt(killed.url), await make(killed)];
    const codes = await fill(killed, owned, 150);
    const deleted = api.delete(owned);
    while ((await api.get(owned.code)).ok);
    await killed.stop("SIGKILL");
    await deleted;

    const { url } = await spawnNode([...flags, "--rate-scale", "1000"]);
    const statusOf = async (code) => (await fetch(`${url}/api/passes/${code}`)).status;
    for (const code of codes) await expect.poll(() => statusOf(code)).toBe(404);
  },
);

describe("results", () => {
  /** Gives each run these played words, as weeks of corrections and moves would. */
  async function withPlayedWords(count, wordsOfRun) {
    const server = await serve();
    const owned = await make(server, wordsOf(CHALLENGE_LIMITS.words));
    await fill(server, owned, count);
    const { findRun } = Challenges.prototype;
    const reads = vi.spyOn(Challenges.prototype, "findRun").mockImplementation(async function (code, id) {
      const words = wordsOfRun(id).map(({ word }) => ({ word, solved: true, misses: [] }));
      return { ...(await findRun.call(this, code, id)), words };
    });
    return { api: challengesAt(server.url), owned, reads };
  }

  test("have a bounded number of columns, however many words were ever played", async () => {
    const { api, owned } = await withPlayedWords(5, (id) => [{ word: "word 0" }, ...wordsOf(300, id)]);
    const [headings, ...rows] = parse(await (await api.resultsCsv(owned)).csv.text(), { bom: true });
    expect(headings).toHaveLength(3 + 2 * CHALLENGE_LIMITS.words);
    expect(rows.map((row) => row.slice(1, 4))).toEqual(Array(5).fill(["1", "1", "✓"]));
    expect((await api.results(owned)).players.map(({ words }) => words.length)).toEqual(Array(5).fill(301));
  });

  test("are read a few runs in each turn of the event loop, however many downloads there are", async () => {
    const { api, owned, reads } = await withPlayedWords(40, () => wordsOf(10));
    let [isDone, most] = [false, 0];
    const downloads = times(5, (index) =>
      index < 2 ? api.resultsCsv(owned) : api.resultsXlsx(owned),
    ).finally(() => {
      isDone = true;
    });
    while (!isDone) {
      reads.mockClear();
      await nextTurn();
      most = Math.max(most, reads.mock.calls.length);
    }
    expect((await downloads).map(({ ok }) => ok)).toEqual(Array(5).fill(true));
    expect(most).toBe(4);
  });

  test("and corrections are charged by their size, to that challenge alone", async () => {
    const server = await serve({ rateScale: 0.1 });
    const api = challengesAt(server.url);
    const [large, small] = [await make(server), await make(server)];
    await fill(server, large, 70);
    const correct = async (owned) => {
      const replies = await times(5, () => api.correct(owned, { title: "Mended", words: wordsOf(3) }));
      return replies.filter(({ ok }) => ok).length;
    };
    expect([await correct(large), await correct(small)]).toEqual([2, 5]);
  });
});
