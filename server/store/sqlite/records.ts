import { z } from "zod";
import {
  type CheckedWrite,
  MOST_DROPPED,
  type Pool,
  type Records,
  type RecordWrite,
  UNUSED_MS,
} from "../records.ts";
import type { Batches } from "./batches.ts";
import type { Disk } from "./data-folder.ts";
import type { Statements } from "./statements.ts";

const ADD_TO_RECORD = `
  INSERT INTO records VALUES (?, ?, CAST(? AS INTEGER))
  ON CONFLICT DO UPDATE SET text = CAST(text AS INTEGER) + CAST(excluded.text AS INTEGER)`;

const RENEW_COLLECTION = `
  INSERT INTO collections (name, expires_at) VALUES (?, ?)
  ON CONFLICT DO UPDATE SET expires_at = max(expires_at, excluded.expires_at), droppable_at = NULL`;

const DELETE_IF_EMPTY =
  "DELETE FROM collections WHERE name = ? AND NOT EXISTS (SELECT 1 FROM records WHERE collection = name)";

const DROPPABLE = `
  SELECT name, weight FROM collections WHERE pool = ? AND droppable_at <= ? AND name != ?
  ORDER BY droppable_at LIMIT ${MOST_DROPPED}`;

const EXPIRED = "SELECT name FROM collections WHERE expires_at <= ? LIMIT 200";

const textPairs = z.array(z.tuple([z.string(), z.string()]));
const weights = z.array(z.tuple([z.string(), z.number()]));

function read(sql: Statements, collection: string, key: string): string | null {
  return sql.texts("SELECT text FROM records WHERE collection = ? AND key = ?", collection, key)[0] ?? null;
}

function has(sql: Statements, collection: string, key: string): boolean {
  return sql.numbers("SELECT 1 FROM records WHERE collection = ? AND key = ?", collection, key).length > 0;
}

export function hasCollection(sql: Statements, name: string): boolean {
  return sql.numbers("SELECT 1 FROM collections WHERE name = ?", name).length > 0;
}

export function isAllowed(sql: Statements, { collection, key, needs, expects }: CheckedWrite): boolean {
  if (needs !== undefined && !has(sql, collection, needs)) return false;
  return expects === undefined || expects === read(sql, collection, key);
}

export function isDeletion(write: RecordWrite): boolean {
  return "text" in write && write.text === null;
}

/** For use within a transaction. */
export function writeRecords(sql: Statements, writes: RecordWrite[]): void {
  for (const write of writes) {
    const { collection, key } = write;
    if ("adds" in write) sql.run(ADD_TO_RECORD, collection, key, write.adds);
    else if (write.text !== null)
      sql.run("REPLACE INTO records VALUES (?, ?, ?)", collection, key, write.text);
    else {
      sql.run("DELETE FROM records WHERE collection = ? AND key = ?", collection, key);
      continue;
    }
    sql.run(RENEW_COLLECTION, collection, write.expiresAt);
  }
  for (const write of writes) if (isDeletion(write)) sql.run(DELETE_IF_EMPTY, write.collection);
}

/** Drops unused collections until this one fits at that weight. If it never would, drops none. */
function makeRoom(sql: Statements, collection: string, pool: Pool, weight: number, now: number): boolean {
  const [before = 0] = sql.numbers("SELECT weight FROM collections WHERE name = ?", collection);
  const [total = 0] = sql.numbers("SELECT weight FROM pools WHERE name = ?", pool.name);
  let excess = total - before + weight - pool.capacity;
  if (excess <= 0 || weight <= before) return true;
  const dropped: string[] = [];
  for (const [name, freed] of sql.rows(weights, DROPPABLE, pool.name, now, collection)) {
    if (excess <= 0) break;
    dropped.push(name);
    excess -= freed;
  }
  if (excess > 0) return false;
  for (const name of dropped) sql.run("DELETE FROM collections WHERE name = ?", name);
  return true;
}

export function sqliteRecords(sql: Statements, batches: Batches, disk: Disk | undefined): Records {
  return {
    get: (collection, key) => batches.read(() => read(sql, collection, key)),

    list: (collection) =>
      batches.read(
        () => new Map(sql.rows(textPairs, "SELECT key, text FROM records WHERE collection = ?", collection)),
      ),

    keys: (collection) =>
      batches.read(() => sql.texts("SELECT key FROM records WHERE collection = ?", collection)),

    write: (writes) =>
      batches.write(writes.some(isDeletion) ? "deletion" : "record", () => {
        if (!writes.every((write) => isAllowed(sql, write))) return false;
        writeRecords(sql, writes);
        return true;
      }),

    writeInPool: (writes, pool, weight, now) =>
      batches.write("record", () => {
        const [{ collection }] = writes;
        const isRoom = sql.numbers("SELECT 1 FROM rooms WHERE code = ?", collection).length > 0;
        if (isRoom || !writes.every((write) => isAllowed(sql, write))) return "conflict";
        if (!makeRoom(sql, collection, pool, weight, now)) return "full";
        const isUnused = pool.dropsUnused && !hasCollection(sql, collection);
        writeRecords(sql, writes);
        const place = "UPDATE collections SET pool = ?, weight = ?, droppable_at = ? WHERE name = ?";
        sql.run(place, pool.name, weight, isUnused ? now + UNUSED_MS : null, collection);
        return "written";
      }),

    add: (record, most) =>
      batches.write("record", () => {
        const { collection, key } = record;
        const [size = 0] = sql.numbers("SELECT count(*) FROM records WHERE collection = ?", collection);
        if (size < most && isAllowed(sql, { ...record, expects: null })) writeRecords(sql, [record]);
        return has(sql, collection, key);
      }),

    delete: (collection) =>
      batches.write("deletion", () => void sql.run("DELETE FROM collections WHERE name = ?", collection)),

    async sweep(now) {
      disk?.deleteOldCopies(now);
      // One write each, so that the log can be checkpointed between them.
      const drop = (name: string): Promise<boolean> =>
        batches.write("deletion", () =>
          sql.run("DELETE FROM collections WHERE name = ? AND expires_at <= ?", name, now),
        );
      for (;;) {
        const names = await batches.read(() => sql.texts(EXPIRED, now));
        if (names.length === 0) return;
        await Promise.all(names.map(drop));
      }
    },
  };
}
