import { rmSync } from "node:fs";
import type Database from "libsql";
import { z } from "zod";
import { IDLE_LIFE_MS } from "../../../shared/room/absence.ts";
import { attach, changeTables, formatOf, isDamage } from "./connection.ts";

/** The document of a room that was lost to damage. It stays as long as an idle room would, to tell its players. */
export const LOST = "";

/** For a table that cannot be read through: a column to look its rows up by, and a query that gets its values from an index. */
const LOOKUPS: Record<string, [column: string, values: string]> = {
  rooms: ["code", "SELECT code FROM rooms ORDER BY code"],
  logs: ["code", "SELECT code FROM rooms ORDER BY code"],
  origins: ["code", "SELECT code FROM rooms ORDER BY code"],
  lists: ["name", "SELECT name FROM lists ORDER BY name"],
  records: ["rowid", "SELECT rowid FROM records ORDER BY collection, key"],
  collections: ["name", "SELECT name FROM collections ORDER BY expires_at"],
};

/** Records whose collection's row was lost get a new one, or they could never be deleted or expire. */
const ADOPT_RECORDS = `
  INSERT OR IGNORE INTO collections (name, expires_at)
  SELECT DISTINCT collection, unixepoch('now', '+400 days') * 1000 FROM records`;

const rowSchema = z.array(z.union([z.string(), z.number(), z.null()]));
type Row = z.infer<typeof rowSchema>;

/** How many rooms, lists and so on could not be read, by table. */
export type Losses = Record<string, number>;

/** Writes all that can be read of a damaged database, in whatever format it is, to a new file. */
export function salvage(source: Database.Database, file: string): Losses {
  const texts = (sql: string): string[] => z.array(z.string()).parse(source.prepare(sql).pluck().all());
  const schema = texts("SELECT sql FROM stored.sqlite_schema WHERE sql NOT NULL ORDER BY type != 'table'");
  // Triggers fill these two as the other tables are copied.
  const tables = texts(
    "SELECT name FROM stored.sqlite_schema WHERE type = 'table' AND name NOT IN ('totals', 'pools')",
  );
  for (const leftover of [file, `${file}-journal`]) rmSync(leftover, { force: true });
  changeTables(file, (db) =>
    db.exec(
      `BEGIN; ${schema.join(";")}; INSERT INTO totals VALUES (0); PRAGMA user_version = ${formatOf(source)}; COMMIT`,
    ),
  );
  const { db, close } = attach(file);
  try {
    db.exec("BEGIN");
    const losses: Losses = {};
    for (const table of tables) {
      const lost = copyTable(source, db, table);
      if (lost.length > 0) losses[table] = lost.length;
      if (table === "rooms") markLost(db, lost);
    }
    if (tables.includes("collections")) db.exec(ADOPT_RECORDS);
    db.exec("COMMIT");
    return losses;
  } finally {
    close();
  }
}

/** Returns the keys of what could not be read. */
function copyTable(source: Database.Database, target: Database.Database, table: string): Row[] {
  const marks = source
    .prepare(`SELECT * FROM ${table}`)
    .columns()
    .map(() => "?");
  const insert = target.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${marks})`);
  const copy = (row: Row): unknown => insert.run(row);
  const lookup = LOOKUPS[table];
  if (readAll(source.prepare(`SELECT * FROM ${table} NOT INDEXED`), [], copy) || !lookup) return [];

  const [column, values] = lookup;
  const keys: Row[] = [];
  readAll(source.prepare(values), [], (key) => keys.push(key));
  const select = source.prepare(`SELECT * FROM ${table} WHERE ${column} = ?`);
  return keys.filter((key) => !readAll(select, key, copy));
}

/** Tells whether it reached the end, rather than damage. */
function readAll(query: Database.Statement, values: Row, take: (row: Row) => unknown): boolean {
  try {
    for (const row of query.raw().iterate(values)) take(rowSchema.parse(row));
    return true;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

function markLost(db: Database.Database, codes: Row[]): void {
  const insert = db.prepare("INSERT OR IGNORE INTO rooms VALUES (?, 0, ?, ?)");
  for (const [code] of codes) insert.run([code, Date.now() + IDLE_LIFE_MS, LOST]);
}
