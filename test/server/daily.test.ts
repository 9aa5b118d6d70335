import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DailyWords, dailyPool } from "../../server/hangman/series/daily-words.ts";
import { openInMemory } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { dateAt, datesInProgress } from "../../shared/games/hangman/series/daily.ts";
import { WORD_LANGUAGES } from "../../shared/languages.ts";
import { DAY_MS } from "../../shared/time.ts";
import { ManualClock } from "../support/clock.ts";
import { tempRedis } from "../support/cluster.ts";
import { seededRandom } from "../support/random.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";

const TODAY = dateAt(Date.now());

const request = (options = {}, rest = {}) => ({
  game: "hangman",
  bot: "normal",
  options: { daily: TODAY, ...options },
  ...rest,
});

async function startDaily(server, options, rest) {
  const player = await connectTo(server);
  await player.must("room:create", request(options, rest));
  return player;
}

async function wordOf(server, options, rest) {
  const player = await startDaily(server, options, rest);
  return (await player.must("room:resign")).view.last.word;
}

describe.each(["SQLite", ...(REDIS_SERVER ? ["Redis"] : [])])("on %s", (kind) => {
  /** Two nodes of one installation, which on SQLite are one, and a way to start another. */
  async function install() {
    const place = kind === "Redis" ? { redisUrl: (await tempRedis()).url } : { dataDir: tempFolder() };
    const start = (options) => serve({ ...place, ...options });
    const first = await start();
    return { start, nodes: [first, kind === "Redis" ? await start() : first] };
  }

  test("everyone gets one word, even at once, and it outlasts a restart with other lists", async () => {
    const { start, nodes } = await install();
    const levels = ["easy", "normal", "hard", "easy"];
    const words = await Promise.all(levels.map((bot, index) => wordOf(nodes[index % 2], {}, { bot })));
    expect(new Set(words).size).toBe(1);
    await Promise.all(nodes.map((node) => node.close()));

    const edited = join(tempFolder(), "mixed.txt");
    writeFileSync(edited, "Aardwolf");
    expect(await wordOf(await start({ words: [edited] }))).toBe(words[0]);
  });

  test("a token has one room for a date, in play or finished, on any node", async () => {
    const { nodes } = await install();
    const first = await connectTo(nodes[0]);
    const second = await connectTo(nodes[1], { token: first.token });
    const rooms = await Promise.all([first, second].map((tab) => tab.must("room:create", request())));
    expect(rooms[1].code).toBe(rooms[0].code);

    await first.move({ guess: "e" });
    expect((await second.must("room:create", request({}, { bot: "easy" }))).view.guessed).toEqual(["e"]);
    await second.must("room:resign");
    expect(await first.must("room:create", request())).toMatchObject({
      code: rooms[0].code,
      status: "finished",
    });
    expect((await first.send("room:rematch")).error.code).toBe("not_allowed");
  });

  test.each(["in play", "finished"])("leaving a word that is %s gives no second try", async (when) => {
    const { nodes } = await install();
    const player = await startDaily(nodes[0]);
    if (when === "finished")
      for (const guess of ["qa", "qb", "qc", "qd", "qe", "qf"]) await player.move({ guess });
    await player.must("room:leave");
    const again = await connectTo(nodes[1], { token: player.token });
    expect((await again.send("room:create", request())).error.code).toBe("not_allowed");
    expect((await again.send("room:create", request({ language: "fr" }))).ok).toBe(true);
  });
});

test.each(WORD_LANGUAGES)(
  "the word in %s starts at once, with its category, and keeps its secrets",
  async (language) => {
    const player = await startDaily(await serve(), { language });
    const { view } = player.room;
    expect(view).toMatchObject({ daily: TODAY, solo: true, phase: "guessing", remaining: 6, hint: null });
    expect((await player.send("room:suggest")).error.code).toBe("not_allowed");
    const { hint } = (await player.move({ askHint: true })).view;
    const { word } = (await player.must("room:resign")).view.last;
    expect(dailyPool(language)).toContainEqual({ word, hint, category: view.list });
    expect(JSON.stringify(player.frames.slice(0, -1))).not.toContain(JSON.stringify(word));
  },
);

test("a spectator learns no letter of the word, in play or after", async () => {
  const server = await serve();
  const [player, spectator] = [await startDaily(server), await connectTo(server)];
  await spectator.must("room:watch", { room: player.room.code });
  for (const move of [{ askHint: true }, { guess: "e" }, { guess: "a" }]) await player.move(move);
  const { word, hint } = (await player.must("room:resign")).view.last;
  await spectator.sees((room) => room.status === "finished");
  for (const part of [{}, { match: 1 }])
    expect((await spectator.send("room:history", part)).rounds).toEqual([]);
  expect((await player.send("room:history")).rounds).toHaveLength(1);
  const frames = JSON.stringify(spectator.frames);
  for (const secret of [JSON.stringify(word), hint, '"guessed":["']) expect(frames).not.toContain(secret);
  expect(frames).not.toMatch(/"masked":"_*[^_"]/);
});

test("a request that is not everyone's game is invalid", async () => {
  const player = await connectTo(await serve());
  const requests = [
    request({ list: "fruits" }),
    request({ attempts: 6 }),
    request({ attempts: 12, ticket: "mine" }),
    request({ language: "ru" }),
    request({}, { public: true }),
    request({}, { bot: undefined }),
    ...[-2, 2].map((days) => request({ daily: dateAt(Date.now() + days * DAY_MS) })),
    ...["2026-02-30", "today", "", true].map((daily) => request({ daily })),
  ];
  for (const each of requests) expect((await player.send("room:create", each)).error?.code).toBe("invalid");
});

test.each([
  ["2026-12-31T09:59:59Z", ["2026-12-30", "2026-12-31"]],
  ["2026-12-31T10:00:00Z", ["2026-12-30", "2026-12-31", "2027-01-01"]],
  ["2026-12-31T12:00:00Z", ["2026-12-31", "2027-01-01"]],
])("at %s it is today somewhere on %j", (time, dates) => {
  expect(datesInProgress(Date.parse(time))).toEqual(dates);
});

describe("the draw", () => {
  function recordsOfNewStore() {
    const store = new SqliteStore(openInMemory());
    onTestFinished(() => store.close());
    return store.records;
  }

  const wordOn = async (node, language, date) => (await node.listFor(language, date)).entries[0].word;

  test.each(WORD_LANGUAGES)("has a pool of more than a year's words in %s", (language) => {
    expect(dailyPool(language).length).toBeGreaterThan(400);
  });

  test("repeats nothing within a year, though two nodes draw alike, for two dates at once", async () => {
    const clock = new ManualClock(Date.parse("2026-12-25T13:00:00Z"));
    const records = recordsOfNewStore();
    const nodes = [0, 1].map(() => new DailyWords(records, clock, () => 0));
    const words = [];
    while (words.length < 440) {
      const dates = datesInProgress(clock.now());
      words.push(...(await Promise.all(dates.map((date, index) => wordOn(nodes[index], "es", date)))));
      clock.advance(2 * DAY_MS);
      await records.sweep(clock.now());
    }
    expect(words.filter((word, day) => words.slice(day + 1, day + 367).includes(word))).toEqual([]);
    expect((await records.list("daily-words:es")).size).toBe(367);
  });

  test("differs from one installation to the next", async () => {
    const installation = (seed) => new DailyWords(recordsOfNewStore(), new ManualClock(), seededRandom(seed));
    const words = await Promise.all([1, 2, 3].map((seed) => wordOn(installation(seed), "en", TODAY)));
    expect(new Set(words).size).toBe(3);
  });
});
