import type { Records, StoredRecord } from "../records.ts";
import type { Statements } from "./statements.ts";

const DROP_UNUSED = `
  DELETE FROM collections WHERE name = (
    SELECT name FROM collections
    WHERE name NOT LIKE '%:%' AND (SELECT 1 FROM records WHERE collection = name LIMIT 1 OFFSET 1) IS NULL
    ORDER BY expires_at LIMIT 1
  )`;

function has(sql: Statements, collection: string, key: string): boolean {
  return sql.numbers("SELECT 1 FROM records WHERE collection = ? AND key = ?", collection, key).length > 0;
}

export function hasCollection(sql: Statements, name: string): boolean {
  return sql.numbers("SELECT 1 FROM collections WHERE name = ?", name).length > 0;
}

/** For use within a transaction. */
export function writeRecord(
  sql: Statements,
  { collection, key, text, expiresAt, needs }: StoredRecord,
): void {
  if (needs !== undefined && !has(sql, collection, needs)) return;
  sql.run("REPLACE INTO records VALUES (?, ?, ?)", collection, key, text);
  sql.run(
    "INSERT INTO collections VALUES (?, ?) ON CONFLICT DO UPDATE SET expires_at = max(expires_at, excluded.expires_at)",
    collection,
    expiresAt,
  );
}

export function sqliteRecords(sql: Statements): Records {
  const get = (collection: string, key: string): string | undefined =>
    sql.texts("SELECT text FROM records WHERE collection = ? AND key = ?", collection, key)[0];
  const put = (record: StoredRecord): string => {
    sql.transact(() => writeRecord(sql, record));
    return record.text;
  };
  return {
    get: async (collection, key) => get(collection, key) ?? null,
    put: async (record) => void put(record),
    putIfAbsent: async (record) => get(record.collection, record.key) ?? put(record),

    async add(record, most) {
      const { collection, key } = record;
      const [size = 0] = sql.numbers("SELECT count(*) FROM records WHERE collection = ?", collection);
      if (size < most && !has(sql, collection, key)) put(record);
      return has(sql, collection, key);
    },

    async claimCode(record, most) {
      const isRoom = sql.numbers("SELECT 1 FROM rooms WHERE code = ?", record.collection).length > 0;
      if (isRoom || hasCollection(sql, record.collection)) return "taken";
      const [count = 0] = sql.numbers("SELECT count(*) FROM collections");
      if (count >= most && !sql.run(DROP_UNUSED)) return "full";
      put(record);
      return "claimed";
    },

    async list(collection) {
      const keys = sql.texts("SELECT key FROM records WHERE collection = ? ORDER BY key", collection);
      const texts = sql.texts("SELECT text FROM records WHERE collection = ? ORDER BY key", collection);
      return new Map(keys.map((key, index) => [key, texts[index] ?? ""]));
    },

    async delete(collection, key) {
      if (key === undefined) sql.run("DELETE FROM collections WHERE name = ?", collection);
      else sql.run("DELETE FROM records WHERE collection = ? AND key = ?", collection, key);
    },

    sweep: async (now) => void sql.run("DELETE FROM collections WHERE expires_at <= ?", now),
  };
}
