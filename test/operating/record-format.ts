// Records what this release stores, for later releases to open. Run it once for each new format:
//   npx tsx test/operating/record-format.ts

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { challengesAt } from "../../client/challenges.ts";
import { playerAt } from "../../client/player.ts";
import { packagePath } from "../../server/package.ts";
import { startServer } from "../../server/start.ts";
import { dateAt } from "../../shared/games/hangman/series/daily.ts";
import { FORMAT } from "../../shared/room/format.ts";
import { ManualClock } from "../support/clock.ts";
import { Player } from "../support/player.ts";
import { makeFolder } from "../support/process.ts";
import { startRedis } from "../support/redis.ts";

const ROCK = ["room:move", { move: { throw: "rock" } }];
const PAPER = ["room:move", { move: { throw: "paper" } }];
const WORD = ["room:move", { move: { word: "Crème brûlée", hint: "Burnt on purpose" } }];
const JOIN = ["room:join", { name: "Ben" }];
const guess = (text) => ["room:move", { move: { guess: text } }];
const BOT_MOVES = ["wait"];
const ballot = (move) => ["room:vote", { move }];
const ONE_ROUND = [{ game: "rps", options: { target: 1 } }, [1, ...JOIN], [0, ...ROCK], [1, ...PAPER]];
const LINE = [
  { game: "rps", options: { target: 1 } },
  [0, "room:configure", { winnerStays: true }],
  [1, "room:queue", { name: "Ben" }],
  [2, "room:queue", { name: "Cléo" }],
  [0, ...ROCK],
  [1, ...PAPER],
];

/** For each room: how it is created, and then who sends what. */
const roomsWith = (list) => ({
  "waiting and locked": [{ game: "rps" }, [0, "room:configure", { locked: true, muted: true }]],
  "waiting in public": [{ game: "hangman", public: true }],
  "mid-round, timed": [
    { game: "rps", options: { turnSeconds: 30 } },
    [1, ...JOIN],
    [0, ...ROCK],
    [1, ...PAPER],
    [1, ...ROCK],
  ],
  "with chat": [{ game: "rps" }, [1, ...JOIN], [1, "room:chat", { text: "Ça va?" }]],
  "with a rematch offered": [...ONE_ROUND, [0, "room:rematch"]],
  "with the other game proposed": [...ONE_ROUND, [0, "room:propose", { game: "hangman" }]],
  "with someone removed, and no chat": [
    ...ONE_ROUND,
    [0, "room:configure", { chat: false }],
    [0, "room:remove"],
  ],
  "with a word set ahead": [{ game: "hangman" }, [0, ...WORD]],
  "setting a word": [{ game: "hangman" }, [1, ...JOIN]],
  "guessing a word": [
    { game: "hangman" },
    [1, ...JOIN],
    [0, ...WORD],
    [1, ...guess("e")],
    [1, ...guess("x")],
  ],
  "left mid-word": [{ game: "hangman" }, [1, ...JOIN], [0, ...WORD], [1, "room:leave"]],
  ...Object.fromEntries(
    ["easy", "normal", "hard"].map((bot) => [
      `throwing at the ${bot} bot`,
      [{ game: "rps", bot }, [0, ...ROCK], [0, ...PAPER]],
    ]),
  ),
  "solo from an upload": [
    { game: "hangman", bot: "normal", options: { solo: true, list } },
    [0, ...BOT_MOVES],
    [0, ...guess("e")],
  ],
  "waiting for the bot's guess": [
    { game: "hangman", bot: "hard", options: { attempts: 1 } },
    [0, ...BOT_MOVES],
    [0, ...guess("no such fruit")],
    [0, ...WORD],
  ],
  "with a line about to move on": LINE,
  "at its podium": [...LINE, [0, "room:finish"]],
  "in the crowd's second vote": [
    { game: "rps" },
    [0, "room:add-crowd", { voteSeconds: 20 }],
    [0, ...ROCK],
    [1, ...ballot({ throw: "paper" })],
    [0, "room:close-vote"],
    [0, ...ROCK],
  ],
});

async function record(options) {
  const clock = new ManualClock();
  const server = await startServer({ port: 0, botDelay: 100, logLevel: "silent", ...options }, { clock });
  const body = "Photosynthesis: How leaves eat\nOsmosis: How roots drink";
  const { practice } = await (
    await fetch(`${server.url}/api/lists?title=Plants`, { method: "POST", body })
  ).json();
  const rooms = [];
  for (const [about, [create, ...steps]] of Object.entries(roomsWith(practice))) {
    const players = await Promise.all([0, 1, 2].map(() => Player.connect(server.url)));
    const { code } = await players[0].must("room:create", { id: "create", name: "Ada", ...create });
    for (const [who, name, payload] of steps) {
      const { version, vote } = await players[who].must("room:watch", { room: code });
      if (name !== "wait") await players[who].must(name, { vote: vote?.id, ...payload });
      while (name === "wait" && (await players[who].must("room:watch")).version === version)
        clock.advance(10);
    }
    const { room, rounds, chat, matches } = await players[0].send("room:history");
    rooms.push({ about, create, tokens: players.map(({ token }) => token), room, rounds, chat, matches });
    for (const player of players) player.close();
  }
  const challenge = await recordChallenge(server.url);
  const player = await recordPlayer(server.url);
  await server.close();
  return { recordedAt: clock.now(), practice, rooms, challenge, player };
}

/** Each has lost one word. Ada is in the middle of the next, and Ben's room has gone. */
async function recordChallenge(url) {
  const challenges = challengesAt(url);
  const { code, key } = await challenges.create({
    title: "Semana 3",
    words: [{ word: "año", hint: "Doce meses" }, { word: "niño" }, { word: "otoño" }],
    options: { language: "es", attempts: 2, picture: "balloons" },
  });
  const tokens = [];
  for (const [name, ...steps] of [
    ["Ada", guess("x"), guess("z"), ["room:rematch"], guess("ñ")],
    ["Ben", guess("x"), ["room:leave"]],
  ]) {
    const player = await Player.connect(url);
    await player.must("room:create", { game: "hangman", challenge: code, name });
    for (const step of steps) await player.must(...step);
    tokens.push(player.token);
    player.close();
  }
  return { code, key, tokens, results: await challenges.results({ code, key }) };
}

/** Two devices, of which the second brought a list, a challenge, a daily result and a lost match. */
async function recordPlayer(url) {
  const [laptop, phone] = await Promise.all([Player.connect(url), Player.connect(url)]);
  const [first, second] = [playerAt(url, { token: laptop.token }), playerAt(url, { token: phone.token })];
  const daily = dateAt(Date.now());
  for (const create of [{ game: "rps" }, { game: "hangman", options: { daily } }]) {
    await phone.must("room:create", { bot: "easy", ...create });
    await phone.must("room:resign");
  }
  const list = { id: "recorded-list", version: 0, title: "Fruit", language: "en", exact: false };
  await second.saveList({ ...list, entries: [{ word: "quince", hint: "Makes a jelly" }] });
  const body = JSON.stringify({ title: "Rivers", words: [{ word: "delta" }] });
  const headers = { authorization: `Bearer ${phone.token}` };
  await fetch(`${url}/api/challenges`, { method: "POST", headers, body });
  await first.update({ name: "Ada" });
  await second.join((await first.link()).code);
  const { code: spare } = await first.link({ spare: true });
  for (const device of [laptop, phone]) device.close();
  return { token: phone.token, spare, things: await second.get(), list: await second.getList(list.id) };
}

/** The commands that rebuild a Redis, since its own dump format changes between its versions. */
async function commandsToRebuild(url) {
  const redis = new Redis(url);
  const readers = {
    string: async (key) => ["set", key, await redis.get(key)],
    hash: async (key) => ["hset", key, ...Object.entries(await redis.hgetall(key)).flat()],
    list: async (key) => ["rpush", key, ...(await redis.lrange(key, 0, -1))],
    set: async (key) => ["sadd", key, ...(await redis.smembers(key))],
    zset: async (key) => ["zadd", key, ...(await redis.zrange(key, 0, -1, "WITHSCORES")).reverse()],
  };
  const keys = (await redis.keys("*")).sort();
  const commands = await Promise.all(keys.map(async (key) => readers[await redis.type(key)](key)));
  redis.disconnect();
  return commands;
}

const target = packagePath("test", "fixtures", `format-${FORMAT}`);
if (existsSync(target)) throw new Error(`${target} is recorded already, and must never change.`);
const [folder, redis] = [makeFolder(), await startRedis()];
const inSqlite = await record({ dataDir: folder.path });
const inRedis = { ...(await record({ redisUrl: redis.url })), commands: await commandsToRebuild(redis.url) };
mkdirSync(target, { recursive: true });
copyFileSync(join(folder.path, "parlour.db"), join(target, "parlour.db"));
writeFileSync(join(target, "sqlite.json"), `${JSON.stringify(inSqlite)}\n`);
writeFileSync(join(target, "redis.json"), `${JSON.stringify(inRedis)}\n`);
folder.remove();
await redis.close();
