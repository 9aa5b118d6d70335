import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { challengesAt } from "../../client/challenges.ts";
import { playerAt } from "../../client/player.ts";
import { packagePath } from "../../server/package.ts";
import { restoreToRedis } from "../../server/store/restore.ts";
import { FORMAT } from "../../shared/room/format.ts";
import { ManualClock } from "../support/clock.ts";
import { REDIS_SERVER, startRedis } from "../support/redis.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";

/** A view without what depends on who is connected, and when. */
function stored({ seats, line, spectators, turnEndsInMs, claimInMs, callOffInMs, removeInMs, ...room }) {
  const named = (people) => people.map((person) => person && { name: person.name });
  return { ...room, seats: named(seats), ...(line && { line: named(line) }) };
}

/** Whatever anyone can do next in a recorded room. */
const NEXT_STEPS = [
  ["room:move", { move: { throw: "rock" } }],
  ["room:move", { move: { guess: "o" } }],
  ["room:move", { move: { word: "apple" } }],
  ["room:rematch", {}],
  ["room:add-bot", { bot: "normal" }],
  ["room:vote", { move: { throw: "rock" } }],
];
const AFTER_PODIUM = [["room:propose", { game: "hangman" }]];

async function expectChallengeToGoOn(server, { code, key, tokens, results }) {
  const challenges = challengesAt(server.url);
  expect(await challenges.results({ code, key })).toMatchObject(results);
  const guessed = [];
  for (const token of tokens) {
    const player = await connectTo(server, { token });
    const room = await player.must("room:create", { game: "hangman", challenge: code });
    expect(room).toMatchObject({ challenge: { done: 1, total: 3 }, view: { language: "es", attempts: 2 } });
    guessed.push(room.view.guessed);
    await player.must("room:resign");
  }
  expect(guessed).toEqual([["ñ"], []]);
  const { players } = await challenges.results({ code, key });
  expect(players.map(({ words }) => words.length)).toEqual([2, 2]);
  for (const { name, pickUp } of players) {
    const elsewhere = await connectTo(server);
    const room = await elsewhere.must("room:create", { game: "hangman", challenge: code, pickUp });
    expect([room.seats[room.you].name, room.challenge.done]).toEqual([name, 2]);
  }
}

async function expectPlayerToBeWhole({ url }, { token, spare, things, list }) {
  const player = playerAt(url, { token });
  expect(await player.get()).toMatchObject(things);
  expect(await player.getList(list.id)).toMatchObject(list);
  expect(await player.whose(spare)).toMatchObject({ name: things.name, isYou: true });
}

async function expectToOpenWhole({ recordedAt, practice, rooms, challenge, player }, options) {
  const clock = new ManualClock(recordedAt);
  const server = await serve(options, { clock });
  const opened = [];
  for (const { about, create, tokens, room, ...logs } of rooms) {
    const players = await Promise.all(tokens.map((token) => connectTo(server, { token })));
    const repeated = await players[0].must("room:create", { id: "create", ...create });
    expect(stored(repeated), about).toMatchObject(stored(room));
    expect(await players[0].send("room:history"), about).toMatchObject(logs);
    opened.push({ about, players, room });
  }
  const visitor = await connectTo(server);
  expect((await visitor.ask("lobby:watch", {})).rooms).toMatchObject([{ game: "hangman", open: true }]);
  await visitor.must("room:create", { game: "hangman", options: { list: practice } });
  // Format 1 had no challenges, and format 2 no players.
  if (player) await expectPlayerToBeWhole(server, player);
  if (challenge) await expectChallengeToGoOn(server, challenge);

  for (const { about, players, room } of opened) {
    for (const each of players) {
      await each.must("room:watch", { room: room.code });
      for (const [name, payload] of room.podium ? AFTER_PODIUM : NEXT_STEPS)
        await each.send(name, { room: room.code, turn: room.turn, vote: room.vote?.id, ...payload });
    }
    const hasMovedOn = () => {
      clock.advance(25);
      return players[0].room.version > room.version;
    };
    await expect.poll(hasMovedOn, { message: `The room that was ${about} plays on` }).toBe(true);
  }
}

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))(
  "rooms stored in format %i",
  (format) => {
    const fixture = (file) => packagePath("test", "fixtures", `format-${format}`, file);

    test("open whole from SQLite, and play on", async () => {
      const dataDir = tempFolder();
      copyFileSync(fixture("parlour.db"), join(dataDir, "parlour.db"));
      await expectToOpenWhole(JSON.parse(readFileSync(fixture("sqlite.json"), "utf8")), { dataDir });
    });

    test.skipIf(!REDIS_SERVER)("go whole from a backup into Redis, and play on", async () => {
      const { url, close } = await startRedis();
      onTestFinished(close);
      const backup = tempFolder();
      copyFileSync(fixture("parlour.db"), join(backup, "parlour.db"));
      await restoreToRedis(backup, url);
      await expectToOpenWhole(JSON.parse(readFileSync(fixture("sqlite.json"), "utf8")), { redisUrl: url });
    });

    test.skipIf(!REDIS_SERVER)("open whole from Redis, and play on", async () => {
      const { url, close } = await startRedis();
      onTestFinished(close);
      const recording = JSON.parse(readFileSync(fixture("redis.json"), "utf8"));
      const redis = new Redis(url);
      await redis.pipeline(recording.commands).exec();
      redis.disconnect();
      await expectToOpenWhole(recording, { redisUrl: url });
    });
  },
);
