import type { Records, StoredRecord } from "../records.ts";
import type { Statements } from "./statements.ts";

/** For use within a transaction. */
export function writeRecord(sql: Statements, { collection, key, text, expiresAt }: StoredRecord): void {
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
