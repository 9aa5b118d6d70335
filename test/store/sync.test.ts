import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { serve, startMatch, tempFolder } from "../support/server.ts";

function fileOf(descriptor) {
  const start = Buffer.alloc(6);
  fs.readSync(descriptor, start, 0, start.length, 0);
  return start.toString() === "SQLite" ? "database" : "log";
}

/** Stands in for the system's sync of one file. Returns the function that puts the real one back. */
function replaceSync(sync, file = "log") {
  const { fdatasync } = fs;
  const spy = vi
    .spyOn(fs, "fdatasync")
    .mockImplementation((descriptor, done) =>
      fileOf(descriptor) === file ? sync(done) : fdatasync(descriptor, done),
    );
  syncBuiltinESMExports();
  const restore = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  return restore;
}

/** From now on each sync waits in the returned array, as the function that ends it. */
function holdSyncs() {
  const held = [];
  replaceSync((done) => held.push(done));
  onTestFinished(() => held.pop()?.(null));
  return held;
}

function openStore(folder = tempFolder()) {
  const store = new SqliteStore(openDataFolder(folder, true));
  onTestFinished(() => store.close());
  return store;
}

const newRoom = (code) => ({ code, version: 1, document: code, alias: code, entries: [] });
const RECORD = { collection: "c:", key: "k", text: "1", expiresAt: 9e12 };

test("no reply or view leaves before its sync has returned, while the event loop goes on", async () => {
  const server = await serve();
  const { ada, ben } = await startMatch(server);
  const { version } = ben.room;
  const held = holdSyncs();
  const replied = vi.fn();
  const move = ada.move({ throw: "rock" }).then(replied);
  await expect.poll(() => held.length).toBe(1);
  // Any view that was sent earlier arrives before this answer.
  for (const player of [ada, ben]) await player.ask("word:check", { word: "pear" });
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect([replied.mock.calls, ada.room.version, ben.room.version]).toEqual([[], version, version]);

  held.pop()(null);
  await move;
  await ben.sees((room) => room.version === version + 1);
});

test("writes share a sync, and no read shows them before it has returned", async () => {
  const store = openStore();
  const held = holdSyncs();
  const writes = [store.commit(newRoom("A")), store.commit(newRoom("B")), store.records.write([RECORD])];
  await expect.poll(() => held.length).toBe(1);
  const reads = [store.load("A"), store.findAlias("B"), store.records.get("c:", "k"), store.countRooms()];
  const turnLater = new Promise((resolve) => setImmediate(resolve, "nothing"));
  expect(await Promise.race([...writes, ...reads, turnLater])).toBe("nothing");

  held.pop()(null);
  expect(await Promise.all([...writes, ...reads])).toEqual([true, true, true, "A", "B", "1", 2]);
  expect(held).toEqual([]);
});

test("moves are saved and read while a long log is being copied into the database", async () => {
  const folder = tempFolder();
  const store = openStore(folder);
  const logBytes = () => fs.statSync(join(folder, "parlour.db-wal")).size;
  const copies = [];
  const restore = replaceSync((done) => copies.push(done), "database");
  onTestFinished(() => copies.pop()?.(null));
  const document = "x".repeat(100_000);
  let rooms = 0;
  while (logBytes() <= 5 * 1024 * 1024) await store.commit({ ...newRoom(`R${rooms++}`), document });
  await store.commit(newRoom("A"));
  await expect.poll(() => copies.length).toBe(1);

  expect([await store.commit(newRoom("B")), await store.load("B")]).toEqual([true, "B"]);

  restore();
  copies.pop()(null);
  await expect.poll(logBytes).toBeLessThanOrEqual(5 * 1024 * 1024);
  await store.close();
  const reopened = openStore(folder);
  expect([await reopened.countRooms(), await reopened.load("R0")]).toEqual([rooms + 2, document]);
});

test("a failed sync confirms nothing, even to a retry, until the disk has taken the move", async () => {
  const server = await serve();
  const { ada, ben, code } = await startMatch(server);
  const { version, turn } = ben.room;
  const repair = replaceSync((done) => done(new Error("EIO")));
  const move = { id: "once", room: code, turn, move: { throw: "rock" } };
  for (const _try of [1, 2]) expect((await ada.ask("room:move", move)).error.code).toBe("unavailable");
  expect((await ben.send("room:watch")).error.code).toBe("unavailable");
  expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
  expect(ben.room.version).toBe(version);

  repair();
  expect((await ada.must("room:move", move)).version).toBe(version + 1);
});

test("with --no-fsync a move waits for no sync", async () => {
  const held = holdSyncs();
  await (await startMatch(await serve({ fsync: false }))).ada.move({ throw: "rock" });
  expect(held).toEqual([]);
});
