import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../server/log.ts";
import { openRedis } from "../../server/store/redis/open.ts";
import { attach } from "../../server/store/sqlite/connection.ts";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { tempRedis } from "../support/cluster.ts";
import { seededRandom } from "../support/random.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { tempFolder } from "../support/server.ts";
import { releasedFolder } from "../support/stores.ts";

/** Each "Gone-…" in a folder's files. Closing a file drops this process's locks, so a child reads them. */
function tracesIn(folder) {
  const script = `
    const { readdirSync, readFileSync } = require("node:fs");
    for (const entry of readdirSync(".", { recursive: true, withFileTypes: true }).filter((each) => each.isFile()))
      for (const trace of readFileSync(entry.parentPath + "/" + entry.name, "latin1").match(/Gone-\\w{3}/g) ?? [])
        console.log(trace);`;
  const found = execFileSync(process.execPath, ["-e", script], { cwd: folder, encoding: "utf8" });
  return [...new Set(found.split("\n").filter(Boolean))];
}

function openStore(folder) {
  const store = new SqliteStore(openDataFolder(folder, false));
  onTestFinished(() => store.close());
  return store;
}

const record = (collection, key, text) => ({ collection, key, text, expiresAt: 9e12 });

test("deleted rooms, chat and results leave no trace in a running server's files, wherever rows have moved", async () => {
  const folder = tempFolder();
  const store = openStore(folder);
  const random = seededRandom(1);
  const padding = (most) => " ".repeat(Math.floor(random() * most));
  const rooms = Array.from({ length: 300 }, (_, index) => ({
    code: `${100 + index}`,
    goes: index % 2 === 0,
    index,
  }));
  const ROUNDS = 30;
  for (let version = 1; version <= ROUNDS; version++) {
    const commits = rooms.map(({ code, goes, index }) => {
      const name = `${goes ? "Gone" : "Kept"}-${code}`;
      return store.commit({
        code,
        version,
        document: padding(300) + name + padding(1_200),
        entries: [{ log: "chat", index: version - 1, text: name + padding(100) }],
        records: [record(`c:${index % 10}`, code, name + padding(600))],
      });
    });
    await Promise.all(commits);
  }
  expect(tracesIn(folder)).toContain("Gone-100");

  const gone = rooms.filter(({ goes }) => goes);
  await Promise.all(
    gone.map(({ code }) => store.commit({ code, version: ROUNDS + 1, document: null, entries: [] })),
  );
  for (const index of [0, 2, 4, 6, 8]) await store.records.delete(`c:${index}`);
  await expect.poll(() => tracesIn(folder), { timeout: 5_000 }).toEqual([]);
  expect([(await store.records.list("c:1")).size, (await store.readLog("101", "chat")).length]).toEqual([
    30,
    ROUNDS,
  ]);
  await store.close();
  const { db, close } = attach(join(folder, "parlour.db"));
  onTestFinished(close);
  expect(db.prepare("PRAGMA stored.integrity_check").pluck().all()).toEqual(["ok"]);
});

test("what a release deleted is erased by the upgrade", () => {
  const folder = releasedFolder(2);
  const { db, close } = attach(join(folder, "parlour.db"));
  db.exec(`
    INSERT INTO records VALUES ('X', 'k', hex(zeroblob(90000)) || 'Gone-Ada' || hex(zeroblob(9000)));
    DELETE FROM records WHERE collection = 'X'`);
  close();
  expect(tracesIn(folder)).toEqual(["Gone-Ada"]);
  openStore(folder);
  expect(tracesIn(folder)).toEqual([]);
});

test("the log stays under 16 MB through a burst of uploads, their expiry, and a full challenge's deletion", async () => {
  const folder = tempFolder();
  const store = openStore(folder);
  let most = 0;
  const measure = () => {
    most = Math.max(most, statSync(join(folder, "parlour.db-wal")).size);
  };
  const write = (...fields) => store.records.write([record(...fields)]).then(measure);
  await Promise.all(Array.from({ length: 40 }, (_, index) => write(`list:${index}`, "k", "x".repeat(1e6))));
  await store.records.sweep(9e12).then(measure);
  await Promise.all(Array.from({ length: 500 }, (_, index) => write("C", `${index}`, "x".repeat(16_000))));
  await store.records.delete("C").then(measure);
  expect(most).toBeLessThan(16e6);
});

test.skipIf(!REDIS_SERVER)(
  "Redis rewrites its append-only file each hour, without what was deleted",
  async () => {
    const redis = await tempRedis();
    const { store, peers } = await openRedis(redis.url, createLog("silent"));
    onTestFinished(() => store.close());
    await peers.close();
    const [, folder] = await redis.call("CONFIG", "GET", "dir");
    await store.records.write([record("C", "k", "Gone-Ada")]);
    await store.records.delete("C");
    await store.records.sweep(0);
    expect(tracesIn(folder)).toEqual(["Gone-Ada"]);
    await store.records.sweep(3_600_000);
    await expect.poll(() => tracesIn(folder), { timeout: 5_000 }).toEqual([]);
  },
);
