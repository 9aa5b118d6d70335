import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createLog } from "../../server/log.ts";
import { packagePath } from "../../server/package.ts";
import { migrateRedis } from "../../server/store/redis/migrations.ts";
import { connectRedis, openRedis } from "../../server/store/redis/open.ts";
import { attach, formatOf, openToRead } from "../../server/store/sqlite/connection.ts";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { FORMAT } from "../../shared/room/format.ts";
import { startCluster, tempRedis } from "../support/cluster.ts";
import { launch } from "../support/process.ts";
import { race } from "../support/race-game.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve, startMatch, tempFolder } from "../support/server.ts";
import { releasedFolder } from "../support/stores.ts";

function format1Folder() {
  const folder = releasedFolder(1);
  return { folder, file: join(folder, "parlour.db") };
}

const column = (db, sql) => db.prepare(sql).pluck().all();
const schemaOf = (db) => column(db, "SELECT sql FROM stored.sqlite_schema ORDER BY name");
const documentsOf = (db) => column(db, "SELECT document FROM rooms ORDER BY code");

test("a released database gets the tables of a new one, with no room rewritten, and its header says so", () => {
  const { folder, file } = format1Folder();
  const released = new Database(format1Folder().file);
  const [migrated, fresh] = [openDataFolder(folder, false), openDataFolder(tempFolder(), false)];
  onTestFinished(() => {
    for (const database of [released, migrated, fresh]) database.close();
  });
  expect(schemaOf(migrated.db)).toEqual(schemaOf(fresh.db));
  expect(documentsOf(migrated.db)).toEqual(documentsOf(released));
  expect(readFileSync(file).readUInt32BE(60)).toBe(FORMAT);
});

test("a process killed half way through a step leaves the database as it was, and the next one finishes", async () => {
  const { folder, file } = format1Folder();
  // The step fills more pages than the cache holds, so some reach the log, and then it never ends.
  const step = `
    PRAGMA cache_size = 1;
    UPDATE rooms SET document = hex(randomblob(100000));
    CREATE TABLE endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n;`;
  const script = `
    import Database from "libsql";
    import { migrateSqlite } from "./server/store/sqlite/migrations.ts";
    migrateSqlite(new Database(process.argv[1]), 1, { 2: ${JSON.stringify(step)} });`;
  const child = launch(process.execPath, ["--import=tsx", "--input-type=module", "-e", script, file], {
    cwd: packagePath(),
  });
  onTestFinished(() => child.stop());
  await expect.poll(() => readFileSync(`${file}-wal`).length).toBeGreaterThan(100_000);
  await child.stop();

  const killed = openToRead(file);
  expect(formatOf(killed.db)).toBe(1);
  killed.close();
  const { db, close } = openDataFolder(folder, false);
  onTestFinished(close);
  expect(formatOf(db)).toBe(FORMAT);
  expect(new Set(documentsOf(db).map((text) => JSON.parse(text).format))).toEqual(new Set([1]));
});

test("a default that a game gains reaches its stored rooms", async () => {
  const first = await serve({}, { games: new Map([["race", race]]) });
  const { ada, code } = await startMatch(first, { game: "race" });
  await first.close();

  const state = race.schemas.state.extend({ laps: z.int().default(3) });
  const grown = { ...race, schemas: { ...race.schemas, state }, view: ({ laps }) => ({ laps }) };
  const second = await serve({ dataDir: first.dataDir }, { games: new Map([["race", grown]]) });
  const again = await connectTo(second, { token: ada.token });
  expect((await again.must("room:watch", { room: code })).view).toEqual({ laps: 3 });
});

const DAY_MS = 86_400_000;
const SAVED_AT = 1_800_000_000_000;
const EXPIRES_AT = SAVED_AT + 180 * DAY_MS;

/** The store has a played and an unplayed list of 5,000 bytes, and such a pair of challenges, from format 2. */
async function expectOldThingsToMakeWayInTime({ records }) {
  const pairs = [
    ["lists", 5_000, "list:played", "list:unplayed", "list"],
    ["challenges", 1, "PLAYED", "UNPLAYED", "challenge"],
  ];
  for (const [name, weight, played, unplayed, key] of pairs) {
    const join = (collection, now) =>
      records.writeInPool(
        [{ collection, key, text: "new", expiresAt: EXPIRES_AT }],
        { name, capacity: 2 * weight, dropsUnused: false },
        weight,
        now,
      );
    const texts = () => Promise.all([played, unplayed].map((collection) => records.get(collection, key)));
    expect(await join(`${name}:1`, SAVED_AT + 30 * DAY_MS - 1)).toBe("full");
    expect(await texts()).toEqual(["é", "é"]);
    expect(await join(`${name}:1`, SAVED_AT + 30 * DAY_MS)).toBe("written");
    expect(await join(`${name}:2`, EXPIRES_AT - 1)).toBe("full");
    await records.sweep(EXPIRES_AT - 1);
    expect(await texts()).toEqual(["é", null]);
  }
}

test("format 2's lists and challenges make way only if never played, and 30 days old", async () => {
  const folder = releasedFolder(2);
  const { db, close } = attach(join(folder, "parlour.db"));
  db.exec(`
    DELETE FROM lists; DELETE FROM collections;
    INSERT INTO lists VALUES ('played', ${EXPIRES_AT}, 'é', 5000, 1), ('unplayed', ${EXPIRES_AT}, 'é', 5000, 0);
    INSERT INTO collections VALUES ('PLAYED', ${EXPIRES_AT}), ('UNPLAYED', ${EXPIRES_AT}), ('daily:', ${EXPIRES_AT});
    INSERT INTO records VALUES ('PLAYED', 'challenge', 'é'), ('PLAYED', 'run', ''), ('UNPLAYED', 'challenge', 'é')`);
  close();
  const store = new SqliteStore(openDataFolder(folder, false));
  onTestFinished(() => store.close());
  await expectOldThingsToMakeWayInTime(store);
});

describe.skipIf(!REDIS_SERVER)("Redis", () => {
  test("has format 2's lists and challenges make way only if never played, and 30 days old", async () => {
    const redis = await tempRedis();
    const commands = [
      ["MSET", "parlour:format", 2, "parlour:list:played", "é", "parlour:list:unplayed", "é"],
      ["ZADD", "parlour:lists", EXPIRES_AT, "played", EXPIRES_AT, "unplayed"],
      ["ZADD", "parlour:lists:unplayed", EXPIRES_AT, "unplayed"],
      ["HSET", "parlour:lists:bytes", "played", 5_000, "unplayed", 5_000],
      ["ZADD", "parlour:collections", EXPIRES_AT, "PLAYED", EXPIRES_AT, "UNPLAYED", EXPIRES_AT, "daily:"],
      ["HSET", "parlour:collection:PLAYED", "challenge", "é", "run", ""],
      ["HSET", "parlour:collection:UNPLAYED", "challenge", "é"],
    ];
    for (const command of commands) await redis.call(...command);
    const { store, peers } = await openRedis(redis.url, createLog("silent"));
    onTestFinished(() => store.close());
    await peers.close();
    await expectOldThingsToMakeWayInTime(store);
    expect(await redis.call("KEYS", "parlour:list*")).toEqual([]);
  });

  test("keeps its format until a step has finished, and takes no step twice after that", async () => {
    const { url } = await tempRedis();
    const redis = await connectRedis(url, createLog("silent"));
    onTestFinished(() => redis.disconnect());
    await redis.set("parlour:format", 1);
    const cutShort = async () => {
      await redis.incr("runs");
      throw new Error("Cut short.");
    };
    await expect(migrateRedis(redis, { 2: cutShort })).rejects.toThrow("Cut short");
    expect(await redis.get("parlour:format")).toBe("1");

    for (const _start of [1, 2]) await migrateRedis(redis, { 1: cutShort, 2: () => redis.incr("runs") });
    expect(await redis.mget("parlour:format", "runs")).toEqual([`${FORMAT}`, "2"]);
  });

  test("a room that a newer node has written is never written back, and is not called damaged", async () => {
    const { redis, nodes } = await startCluster(1);
    const { ada, code } = await startMatch(nodes[0]);
    const room = JSON.parse(await redis.call("HGET", `parlour:room:${code}`, "document"));
    const newer = JSON.stringify({ ...room, format: FORMAT + 1, version: room.version + 1, novelty: true });
    await redis.call("HSET", `parlour:room:${code}`, "document", newer, "version", room.version + 1);

    expect((await ada.send("room:move", { move: { throw: "rock" } })).error.code).toBe("unavailable");
    expect(await redis.call("HGET", `parlour:room:${code}`, "document")).toBe(newer);
  });
});
