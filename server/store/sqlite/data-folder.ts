import { closeSync, existsSync, mkdirSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { Failure } from "../../../shared/failure.ts";
import { FORMAT } from "../../../shared/room/format.ts";
import { migrateSqlite } from "./migrations.ts";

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
  migrateSqlite(db, 0);
  return { db, close: () => db.close() };
}

/** Opens a folder's database for this server alone, or fails with nothing in it changed. */
export function openDataFolder(dataDir: string, syncEveryCommit: boolean): OpenDatabase {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  let unlock = (): void => {};
  let detach = (): void => {};
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lock(folder);
    if (!existsSync(file) && !existsSync(`${file}-wal`)) create(file);
    inspect(file, folder);
    const { db, close: closeFile } = attach(file);
    detach = closeFile;
    db.exec(
      `PRAGMA stored.journal_mode = WAL; PRAGMA stored.synchronous = ${syncEveryCommit ? "FULL" : "NORMAL"}`,
    );
    // On macOS, an ordinary sync stops at the drive's cache.
    db.exec(`PRAGMA checkpoint_fullfsync = ON; PRAGMA fullfsync = ${syncEveryCommit ? "ON" : "OFF"}`);
    // The header that was inspected may be older than the write-ahead log.
    const format = formatOf(db);
    if (format > FORMAT) throw newer(folder);
    if (format < FORMAT) migrate(file, format);
    // This puts the format in the header, where an older release looks for it.
    db.exec("PRAGMA stored.wal_checkpoint(PASSIVE)");
    db.exec("BEGIN IMMEDIATE; UPDATE totals SET rooms = rooms; ROLLBACK");
    const close = (): void => {
      try {
        db.exec("PRAGMA stored.wal_checkpoint(TRUNCATE)");
      } finally {
        detach();
        unlock();
      }
    };
    return { db, close };
  } catch (error) {
    detach();
    unlock();
    throw explain(error, folder);
  }
}

/** A connection that cannot write, and so cannot checkpoint either. An immutable one makes no file beside it. */
export function openToRead(file: string, isImmutable = false): OpenDatabase {
  return attach(`${pathToFileURL(file).href}?mode=ro&immutable=${Number(isImmutable)}`);
}

export function formatOf(db: Database.Database): number {
  return Number(db.prepare("PRAGMA stored.user_version").pluck().all()[0]);
}

/**
 * libsql closes a connection only once its statements are garbage collected, but detaches a file at once.
 * So the file is attached, as `stored`. Queries find its tables unaided; a pragma has to name it.
 */
function attach(file: string): OpenDatabase {
  const db = new Database(":memory:");
  db.prepare("ATTACH ? AS stored").run([file]);
  const close = (): void => {
    if (db.inTransaction) db.exec("ROLLBACK");
    db.exec("DETACH stored");
    db.close();
  };
  return { db, close };
}

/** On a connection of its own, since a new table goes to the main database and never to an attached one. */
function migrate(file: string, format: number): void {
  const db = new Database(file);
  try {
    db.exec("PRAGMA fullfsync = ON");
    migrateSqlite(db, format);
  } finally {
    db.close();
  }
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
  for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  migrate(draft, 0);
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
  const { db, close } = openToRead(file, !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  try {
    if (db.prepare("PRAGMA stored.quick_check(1)").pluck().all()[0] !== "ok") throw damaged(folder);
  } finally {
    close();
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
