import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import Database from "libsql";
import { Failure } from "../../../shared/failure.ts";
import { FORMAT } from "../../../shared/room/format.ts";
import type { Log } from "../../log.ts";
import { attach, type Connection, changeTables, codeOf, formatOf, openToRead } from "./connection.ts";
import { logSyncer } from "./log-syncer.ts";
import { migrateSqlite } from "./migrations.ts";
import { type Losses, salvage } from "./salvage.ts";

export const DATABASE_FILE = "parlour.db";

/** Where SQLite's file format keeps its signature and `user_version`. */
const HEADER = { bytes: 100, signature: "SQLite format 3\0", formatOffset: 60 };

/** A larger file is not read through at start, so that start-up does not slow with the number of rooms. */
const FULL_CHECK_BYTES = 8 * 1024 * 1024;

/** Rare enough that fewer than one move in a hundred meets a checkpoint. */
const CHECKPOINT_PAGES = 16_000;

const NEARLY_FULL_BYTES = 1024 * 1024;

export interface OpenDatabase extends Connection {
  /** Puts all that can be read of a damaged file in its place. `db` is another connection afterwards. */
  mend(): void;
  isNearlyFull(): boolean;
  wrote?(): void;
}

/** A database that leaves nothing behind. */
export function openInMemory(): OpenDatabase {
  const db = new Database(":memory:");
  migrateSqlite(db, 0);
  return { db, close: () => db.close(), mend: () => {}, isNearlyFull: () => false };
}

/** Opens a folder's database for this server alone, or fails with nothing in it changed. */
export function openDataFolder(dataDir: string, syncEveryCommit: boolean, log?: Log): OpenDatabase {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  const unlock = lockDataFolder(folder);
  let connection: Connection;
  try {
    if (!existsSync(file) && !existsSync(`${file}-wal`)) create(file);
    inspect(file, folder);
    connection = openToWrite(file, syncEveryCommit);
  } catch (error) {
    unlock();
    throw explain(error, folder);
  }
  return {
    get db() {
      return connection.db;
    },
    mend() {
      connection.close();
      try {
        log?.error(
          replaceDamaged(file),
          "The database was damaged, and has been rebuilt from what could be read",
        );
      } finally {
        connection = openToWrite(file, syncEveryCommit);
      }
    },
    wrote: logSyncer(file),
    isNearlyFull() {
      const { bavail, bsize } = statfsSync(folder);
      return bavail * bsize < NEARLY_FULL_BYTES;
    },
    close() {
      try {
        connection.db.exec("PRAGMA stored.wal_checkpoint(TRUNCATE)");
      } finally {
        connection.close();
        unlock();
      }
    },
  };
}

function openToWrite(file: string, syncEveryCommit: boolean): Connection {
  const { db, close } = attach(file);
  try {
    db.exec(
      `PRAGMA stored.journal_mode = WAL; PRAGMA stored.synchronous = ${syncEveryCommit ? "FULL" : "NORMAL"}`,
    );
    db.exec(`PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    // On macOS, an ordinary sync stops at the drive's cache.
    db.exec(`PRAGMA checkpoint_fullfsync = ON; PRAGMA fullfsync = ${syncEveryCommit ? "ON" : "OFF"}`);
    // The header that was inspected may be older than the write-ahead log.
    const format = formatOf(db);
    if (format > FORMAT) throw newer(dirname(file));
    if (format < FORMAT) changeTables(file, (own) => migrateSqlite(own, format));
    // This puts the format in the header, where an older release looks for it.
    db.exec("PRAGMA stored.wal_checkpoint(PASSIVE)");
    db.exec("BEGIN IMMEDIATE; UPDATE totals SET rooms = rooms; ROLLBACK");
    return { db, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** The damaged file is kept beside the new one, which takes its place in one step. */
function replaceDamaged(file: string): { lost: Losses; keptAs: string } {
  if (existsSync(`${file}-wal`)) throw new Error("The damaged database is open in another program.");
  const [draft, keptAs] = [`${file}.new`, `${file}.damaged-${Date.now()}`];
  const { db, close } = openToRead(file, true);
  try {
    const lost = salvage(db, draft);
    close();
    copyFileSync(file, keptAs);
    renameSync(draft, file);
    return { lost, keptAs };
  } finally {
    close();
    rmSync(draft, { force: true });
  }
}

/** Makes the folder, and holds a lock on an empty file in it. The system lets go however the process ends. */
export function lockDataFolder(folder: string): () => void {
  let db: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    db = new Database(join(folder, "parlour.lock"));
    db.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    db?.close();
    throw explain(error, folder);
  }
  return () => db.close();
}

/** The file appears whole or not at all, so an empty or partial one is always damage. */
function create(file: string): void {
  const draft = `${file}.new`;
  for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  changeTables(draft, (db) => migrateSqlite(db, 0));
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
    `The data folder ${folder} is damaged, so restore a backup, or save what is left with \`parlour backup\`.`,
  );
}

function explain(error: unknown, folder: string): unknown {
  if (error instanceof Failure || !(error instanceof Error)) return error;
  const code = codeOf(error) || "cannot open";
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
