import { closeSync, existsSync, mkdirSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { Failure } from "../../../shared/failure.ts";
import { FORMAT } from "../../../shared/room/format.ts";
import { formatOf, migrateSqlite } from "./migrations.ts";

export const DATABASE_FILE = "parlour.db";

/** Where SQLite's file format keeps its signature and `user_version`. */
const HEADER = { bytes: 100, signature: "SQLite format 3\0", formatOffset: 60 };

/** A larger file is not read through at start, so that start-up does not slow with the number of rooms. */
const FULL_CHECK_BYTES = 8 * 1024 * 1024;

export interface OpenDatabase {
  db: Database.Database;
  close(): void;
}

/** A database that leaves nothing behind. */
export function openInMemory(): OpenDatabase {
  const db = new Database(":memory:");
  migrateSqlite(db);
  return { db, close: () => db.close() };
}

/** Opens a folder's database for this server alone, or fails with nothing in it changed. */
export function openDataFolder(dataDir: string, syncEveryCommit: boolean): OpenDatabase {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  let unlock = (): void => {};
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lock(folder);
    if (!existsSync(file) && !existsSync(`${file}-wal`)) create(file);
    inspect(file, folder);
    const db = new Database(file);
    db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = ${syncEveryCommit ? "FULL" : "NORMAL"}`);
    // The header that was inspected may be older than the write-ahead log.
    if (formatOf(db) > FORMAT) throw newer(folder);
    migrateSqlite(db);
    // This puts the format in the header, where an older release looks for it.
    db.exec("PRAGMA wal_checkpoint(PASSIVE)");
    db.exec("BEGIN IMMEDIATE; UPDATE totals SET rooms = rooms; ROLLBACK");
    const close = (): void => {
      try {
        db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } finally {
        db.close();
        unlock();
      }
    };
    return { db, close };
  } catch (error) {
    unlock();
    throw explain(error, folder);
  }
}

/** A connection that cannot write, and so cannot checkpoint either. An immutable one makes no file beside it. */
export function openToRead(file: string, isImmutable = false): Database.Database {
  return new Database(`${pathToFileURL(file).href}?mode=ro&immutable=${Number(isImmutable)}`);
}

/** Holds a lock on an empty file. The system lets go of it however the process ends. */
function lock(folder: string): () => void {
  const db = new Database(join(folder, "parlour.lock"));
  try {
    db.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    db.close();
    throw error;
  }
  return () => db.close();
}

/** The file appears whole or not at all, so an empty or partial one is always damage. */
function create(file: string): void {
  const draft = `${file}.new`;
  rmSync(draft, { force: true });
  const db = new Database(draft);
  db.exec("PRAGMA journal_mode = OFF");
  migrateSqlite(db);
  db.close();
  renameSync(draft, file);
}

/** Reads the header directly, since even opening a file lets SQLite tidy it. */
function inspect(file: string, folder: string): void {
  if (!existsSync(file)) throw damaged(folder);
  const header = Buffer.alloc(HEADER.bytes);
  const descriptor = openSync(file, "r+");
  readSync(descriptor, header);
  closeSync(descriptor);
  const format = header.readUInt32BE(HEADER.formatOffset);
  if (!header.toString("latin1").startsWith(HEADER.signature) || format === 0) throw damaged(folder);
  if (format > FORMAT) throw newer(folder);
  if (statSync(file).size > FULL_CHECK_BYTES) return;
  const db = openToRead(file, !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  try {
    if (db.prepare("PRAGMA quick_check(1)").pluck().all()[0] !== "ok") throw damaged(folder);
  } finally {
    db.close();
  }
}

function newer(folder: string): Failure {
  return new Failure(`The data folder ${folder} was written by a newer Parlour, so upgrade to open it.`);
}

function damaged(folder: string): Failure {
  return new Failure(
    `The data folder ${folder} is damaged, so restore a backup or choose another --data-dir.`,
  );
}

function explain(error: unknown, folder: string): unknown {
  if (error instanceof Failure || !(error instanceof Error)) return error;
  const code = "code" in error && error.code ? String(error.code) : "cannot open";
  if (code.startsWith("SQLITE_BUSY")) {
    return new Failure(
      `The data folder ${folder} is in use by another server, so stop it or choose another --data-dir.`,
    );
  }
  if (/^SQLITE_(NOTADB|CORRUPT|ERROR)/.test(code)) return damaged(folder);
  return new Failure(
    `The data folder ${folder} cannot be written (${code}), so mend that or choose another --data-dir.`,
  );
}
