import { describe, expect, onTestFinished, test } from "vitest";
import { createLog } from "../../server/log.ts";
import { UNUSED_MS } from "../../server/store/records.ts";
import { openRedis } from "../../server/store/redis/open.ts";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { LOG_LENGTH } from "../../server/store/store.ts";
import { tempRedis } from "../support/cluster.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { tempFolder } from "../support/server.ts";

const NOW = 1_800_000_000_123;
const AWKWARD = JSON.stringify({ text: "é 🍋 \u0000 \ud800 \" ' \\ ]] \n" });

const commitOf = (code, version, rest = {}) => ({
  code,
  version,
  document: `${code} at ${version}`,
  wakeAt: version === 1 ? NOW : undefined,
  entries: [],
  ...rest,
});
const line = (index, log = "chat") => ({ log, index, text: `${log} ${index}` });
const record = (collection, key, text, expiresAt = NOW) => ({ collection, key, text, expiresAt });
const POOL = { name: "p", capacity: 10, dropsUnused: true };

describe("SQLite", () => {
  behavesAsAStore(() => {
    const folder = tempFolder();
    return () => new SqliteStore(openDataFolder(folder, false));
  });
});

describe.skipIf(!REDIS_SERVER)("Redis", () => {
  behavesAsAStore(async () => {
    const redis = await tempRedis();
    return async () => {
      const { store, peers } = await openRedis(redis.url, createLog("silent"));
      await peers.close();
      return store;
    };
  });
});

/** `prepare` makes an empty place, and returns the function that opens a store there. */
function behavesAsAStore(prepare) {
  const it = (name, body) =>
    test(name, async () => {
      const openHere = await prepare();
      const open = async () => {
        const store = await openHere();
        onTestFinished(() => store.close());
        return store;
      };
      await body(await open(), open);
    });

  it("has nothing at first", async (store) => {
    expect(await store.load("A")).toBeNull();
    expect(await store.findAlias("o")).toBeNull();
    expect(await store.readLog("A", "chat")).toEqual([]);
    expect(await store.countRooms()).toBe(0);
    expect(await store.takeDue(NOW, 5)).toEqual({ codes: [], nextAt: null });
    expect(await store.records.get("c", "k")).toBeNull();
  });

  it("keeps any JSON text exactly, through a reopening", async (first, open) => {
    await first.commit(commitOf("A", 1, { document: AWKWARD, entries: [{ ...line(0), text: AWKWARD }] }));
    await first.records.write([record("c", "k", AWKWARD)]);
    await first.close();
    await expect(first.ping()).rejects.toThrow();

    const store = await open();
    await store.ping();
    expect(await store.load("A")).toBe(AWKWARD);
    expect(await store.readLog("A", "chat")).toEqual([AWKWARD]);
    expect(await store.records.get("c", "k")).toBe(AWKWARD);
  });

  it("takes only the next version", async (store) => {
    const taken = [];
    for (const version of [2, 1, 1, 3, 2, 2, 1, 3]) taken.push(await store.commit(commitOf("A", version)));
    expect(taken).toEqual([false, true, false, false, true, false, false, true]);
    expect(await store.commit(commitOf("A", 3, { document: null }))).toBe(false);
    expect(await store.load("A")).toBe("A at 3");
  });

  it("takes exactly one of many commits that race", async (store) => {
    await store.commit(commitOf("A", 1));
    const rivals = Array.from({ length: 20 }, (_, index) => commitOf("A", 2, { document: `${index}` }));
    const taken = await Promise.all(rivals.map((commit) => store.commit(commit)));
    expect(taken.filter(Boolean)).toHaveLength(1);
    expect(await store.load("A")).toBe(`${taken.indexOf(true)}`);
  });

  it("writes no part of a commit that it does not take", async (store) => {
    await store.commit(commitOf("A", 1, { alias: "taken", entries: [line(0)] }));
    const parts = { wakeAt: 5, clearsLogs: true, entries: [line(0, "rounds")] };
    expect(await store.commit(commitOf("A", 3, { ...parts, alias: "new" }))).toBe(false);
    expect(await store.commit(commitOf("A", 2, { ...parts, alias: "taken" }))).toBe(false);
    expect(await store.commit(commitOf("B", 1, { ...parts, alias: "taken" }))).toBe(false);

    expect([await store.load("A"), await store.load("B")]).toEqual(["A at 1", null]);
    expect([await store.findAlias("taken"), await store.findAlias("new")]).toEqual(["A", null]);
    expect([await store.readLog("A", "chat"), await store.readLog("A", "rounds")]).toEqual([["chat 0"], []]);
    expect(await store.takeDue(5, 5)).toEqual({ codes: [], nextAt: NOW });
  });

  it("deletes all that belongs to a room, and nothing of another's", async (store) => {
    for (const code of ["A", "B"]) {
      await store.commit(commitOf(code, 1, { alias: `${code}1`, entries: [line(0)] }));
      await store.commit(commitOf(code, 2, { alias: `${code}2`, entries: [line(0, "rounds")] }));
    }
    expect(await store.commit(commitOf("A", 3, { document: null, entries: [line(1)] }))).toBe(true);

    expect(await store.load("A")).toBeNull();
    const aliases = await Promise.all(["A1", "A2", "B1", "B2"].map((alias) => store.findAlias(alias)));
    expect(aliases).toEqual([null, null, "B", "B"]);
    expect([await store.readLog("A", "chat"), await store.readLog("A", "rounds")]).toEqual([[], []]);
    expect(await store.readLog("B", "chat")).toEqual(["chat 0"]);
    expect(await store.countRooms()).toBe(1);
    expect((await store.takeDue(NOW, 5)).codes).toEqual(["B"]);
    expect(await store.commit(commitOf("A", 4))).toBe(false);
  });

  it("keeps a log's latest entries in order, and can empty the logs", async (store) => {
    const lines = Array.from({ length: LOG_LENGTH + 3 }, (_, index) => line(index));
    await store.commit(commitOf("A", 1, { entries: [...lines.slice(0, -1), line(0, "rounds")] }));
    await store.commit(commitOf("A", 2, { entries: lines.slice(-1) }));
    expect(await store.readLog("A", "chat")).toEqual(lines.slice(3).map(({ text }) => text));
    expect(await store.readLog("A", "chat", 2)).toEqual(lines.slice(-2).map(({ text }) => text));
    expect(await store.readLog("A", "rounds")).toEqual(["rounds 0"]);

    await store.commit(commitOf("A", 3, { clearsLogs: true, entries: [line(0)] }));
    expect([await store.readLog("A", "chat"), await store.readLog("A", "rounds")]).toEqual([["chat 0"], []]);
  });

  it("gives the due rooms, earliest first, and the next time to look", async (store) => {
    for (const [code, afterMs] of Object.entries({ A: 0, B: -2, C: -1, D: 7 })) {
      await store.commit(commitOf(code, 1, { wakeAt: NOW + afterMs }));
    }
    await store.commit(commitOf("B", 2));
    expect(await store.takeDue(NOW, 2)).toEqual({ codes: ["B", "C"], nextAt: NOW + 7 });
    await store.commit(commitOf("B", 3, { wakeAt: NOW + 3 }));
    await store.commit(commitOf("C", 2, { wakeAt: NOW - 1 }));
    expect(await store.takeDue(NOW, 5)).toEqual({ codes: ["C", "A"], nextAt: NOW + 3 });
  });

  it("gives a due room again if whoever took it did nothing", async (store) => {
    await store.commit(commitOf("A", 1));
    await store.takeDue(NOW, 5);
    expect((await store.takeDue(NOW + 2_000, 5)).codes).toEqual(["A"]);
  });

  it("postpones only later, and only a room that exists", async (store) => {
    await store.commit(commitOf("A", 1));
    for (const until of [NOW + 9, NOW + 4]) await store.postpone("A", until);
    await store.postpone("B", NOW + 1);
    expect(await store.takeDue(NOW, 5)).toEqual({ codes: [], nextAt: NOW + 9 });
    expect(await store.countRooms()).toBe(1);
  });

  it("writes a commit's records with it or not at all, and keeps them after the room", async (store) => {
    await store.commit(commitOf("A", 1));
    await store.commit(commitOf("A", 3, { records: [record("c", "refused", "1")] }));
    await store.commit(commitOf("A", 2, { records: [record("c", "moved", AWKWARD)] }));
    await store.commit(commitOf("A", 3, { document: null, records: [record("c", "left", "3")] }));
    expect(Object.fromEntries(await store.records.list("c"))).toEqual({ moved: AWKWARD, left: "3" });
  });

  it("takes one of the writes that expect the same text, and no part of the others", async ({ records }) => {
    for (const [expects, texts] of [
      [null, [AWKWARD, "lost"]],
      [AWKWARD, ["", "lost"]],
      ["", [null, "lost"]],
    ]) {
      const rivals = texts.map((text) => [
        record("other", "k", `${text}`),
        { ...record("c", "k", text), expects },
      ]);
      expect(await Promise.all(rivals.map((writes) => records.write(writes)))).toEqual([true, false]);
      expect([await records.get("c", "k"), await records.get("other", "k")]).toEqual([
        texts[0],
        `${texts[0]}`,
      ]);
    }
    expect(
      await records.write([record("other", "k", "lost"), { ...record("c", "k", "1"), needs: "k" }]),
    ).toBe(false);
    expect(await records.get("other", "k")).toBe("null");
  });

  it("deletes keys and adds to numbers, in a write or in a commit", async (store) => {
    const tally = (adds) => ({ collection: "c", key: "tally", adds, expiresAt: NOW });
    await store.records.write([
      record("c", "a", "1"),
      record("c", "b", "1"),
      record("c", "kept", "1"),
      tally(2),
    ]);
    await store.records.write([{ collection: "c", key: "a", text: null }, tally(-1)]);
    await store.commit(commitOf("A", 1, { records: [{ collection: "c", key: "b", text: null }, tally(40)] }));
    expect(Object.fromEntries(await store.records.list("c"))).toEqual({ kept: "1", tally: "41" });
    await store.records.delete("c");
    expect((await store.records.list("c")).size).toBe(0);
  });

  it("drops a record whose needed key has been deleted, and still takes its commit", async (store) => {
    const late = (text) => ({ ...record("c", "k", text), needs: "k" });
    await store.records.write([record("c", "k", "1")]);
    await store.commit(commitOf("A", 1, { records: [late("2")] }));
    expect(await store.records.get("c", "k")).toBe("2");
    await store.records.delete("c");
    expect(await store.commit(commitOf("A", 2, { records: [late("3")] }))).toBe(true);
    expect(await store.records.add({ ...late("4"), key: "new" }, 9)).toBe(false);
    expect((await store.records.list("c")).size).toBe(0);
  });

  it("adds records up to a limit, even at once, and replaces none", async ({ records }) => {
    const added = await Promise.all(["a", "b", "c"].map((key) => records.add(record("c", key, "1"), 2)));
    expect(added).toEqual([true, true, false]);
    expect(await records.add(record("c", "a", "2"), 9)).toBe(true);
    expect(Object.fromEntries(await records.list("c"))).toEqual({ a: "1", b: "1" });
  });

  it("gives a code to a room or to a collection, and never to both", async (store) => {
    const claim = (code) =>
      store.records.writeInPool([{ ...record(code, "k", "1"), expects: null }], POOL, 5, NOW);
    await store.commit(commitOf("A", 1));
    const outcomes = await Promise.all([..."ABBCD"].map(claim));
    expect(outcomes).toEqual(["conflict", "written", "conflict", "written", "full"]);
    expect(await store.commit(commitOf("B", 1))).toBe(false);
    await store.records.delete("B");
    expect(await store.commit(commitOf("B", 1))).toBe(true);
  });

  it("sweeps a collection once the latest of its expiries has come", async ({ records }) => {
    await records.write([record("long", "a", "1", NOW + 9)]);
    for (const collection of ["long", "short"]) await records.write([record(collection, "b", "2")]);
    await records.sweep(NOW);
    expect([await records.get("long", "b"), await records.get("short", "b")]).toEqual(["2", null]);
    await records.sweep(NOW + 9);
    expect((await records.list("long")).size).toBe(0);
  });

  const join = (records, name, weight, now = NOW, pool = POOL) =>
    records.writeInPool([record(name, "k", name)], pool, weight, now);
  const kept = async (records, names) =>
    (await Promise.all([...names].map((name) => records.get(name, "k")))).join("");

  it("makes way in a pool only with what has lain unused for 30 days, oldest first", async ({ records }) => {
    for (const [index, name] of [..."abcde"].entries()) await join(records, name, 2, NOW + index);
    await records.write([record("a", "played", "1")]);
    expect(await join(records, "f", 2, NOW + UNUSED_MS)).toBe("full");
    expect(await join(records, "f", 7, NOW + UNUSED_MS + 3)).toBe("full");
    expect(await kept(records, "abcdef")).toBe("abcde");
    expect(await join(records, "f", 3, NOW + UNUSED_MS + 3)).toBe("written");
    expect(await kept(records, "abcdef")).toBe("adef");
  });

  it("counts against a pool only its own collections, at their latest weights", async ({ records }) => {
    const other = { name: "other", capacity: 10, dropsUnused: false };
    await records.write([record("no:pool", "k", "1")]);
    expect([await join(records, "x", 10, NOW, other), await join(records, "a", 10)]).toEqual([
      "written",
      "written",
    ]);
    expect(await join(records, "y", 1, NOW + UNUSED_MS, other)).toBe("full");
    expect([await join(records, "a", 11), await join(records, "a", 4)]).toEqual(["full", "written"]);
    expect([await join(records, "b", 7), await join(records, "b", 6)]).toEqual(["full", "written"]);
  });

  it("frees the weight of a collection that is deleted, emptied or swept", async ({ records }) => {
    const removals = [
      () => records.delete("a"),
      () => records.write([record("b", "k", null)]),
      () => records.sweep(NOW),
    ];
    await join(records, "a", 10);
    for (const [index, remove] of removals.entries()) {
      expect(await join(records, "bcd"[index], 10)).toBe("full");
      await remove();
      expect(await join(records, "bcd"[index], 10)).toBe("written");
    }
  });
}
