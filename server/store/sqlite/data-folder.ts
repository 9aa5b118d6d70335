import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join, resolve } from "node:path";
import Database from "libsql";
import { Failure } from "../../../shared/failure.ts";
import { FORMAT } from "../../../shared/room/format.ts";
import { DAY_MS } from "../../../shared/time.ts";
import type { Log } from "../../log.ts";
import {
  type Connection,
  changeTables,
  codeOf,
  createPrivately,
  formatOf,
  isDamage,
  openToRead,
  unlessFull,
} from "./connection.ts";
import { migrateSqlite } from "./migrations.ts";
import { salvage } from "./salvage.ts";
import { type LogLength, WriteAheadLog } from "./write-ahead-log.ts";

export const DATABASE_FILE = "parlour.db";

/** Where SQLite's file format keeps its signature and `user_version`. */
const HEADER = { bytes: 100, signature: "SQLite format 3\0", formatOffset: 60 };

/** A larger file is not read through at start, so that start-up does not slow with the number of rooms. */
const FULL_CHECK_BYTES = 8 * 1024 * 1024;

/** A copy of a damaged file holds text that may since have been deleted, so it is kept no longer than this. */
const COPY_LIFE_MS = 7 * DAY_MS;
const COPY_NAME = /^parlour\.db\.damaged-(\d+)$/;

/** What a database in a folder needs beyond SQL. After `mend` or `checkpoint`, `db` may be another connection. */
export interface Disk {
  /** Whether the database was made at this start. */
  isNew: boolean;
  sync(): Promise<void>;
  logLength(): LogLength;
  /** Never rejects, since a checkpoint does whatever this leaves undone. */
  copyAhead(): Promise<void>;
  checkpoint(erases: boolean): Promise<void>;
  isNearlyFull(): boolean;
  /** Puts all that can be read of a damaged file in its place. */
  mend(): void;
  deleteOldCopies(now: number): void;
}

export interface OpenDatabase extends Connection {
  disk?: Disk;
}

/** A database that leaves nothing behind. */
export function openInMemory(): OpenDatabase {
  const db = new Database(":memory:");
  migrateSqlite(db, 0);
  return { db, close: () => db.close() };
}

/** Opens a folder's database for this server alone, or fails with no room changed. */
export function openDataFolder(dataDir: string, syncsCommits: boolean, log?: Log): Required<OpenDatabase> {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  const unlock = lockDataFolder(folder);
  const isNew = !existsSync(file) && !existsSync(`${file}-wal`);
  let wal: WriteAheadLog;
  try {
    if (isNew) replace(file, (draft) => changeTables(draft, (db) => migrateSqlite(db, 0)));
    inspect(file, folder);
    makePrivate(folder, log);
    wal = openInTodaysFormat(file, folder, log);
  } catch (error) {
    unlock();
    throw explain(error, folder);
  }
  const reopenAfter = (work?: () => void): void => {
    wal.close();
    try {
      work?.();
    } finally {
      wal = new WriteAheadLog(file);
    }
  };
  const disk: Disk = {
    isNew,
    sync: () => (syncsCommits ? wal.sync() : Promise.resolve()),
    logLength: () => wal.length(),
    copyAhead: () =>
      wal.copyAhead().catch((err: unknown) => log?.warn({ err }, "The database's log could not be copied")),
    isNearlyFull: () => wal.isNearlyFull(),
    mend: () => reopenAfter(() => replaceDamaged(file, log)),
    async checkpoint(erases) {
      try {
        await wal.checkpoint(erases);
        if (wal.isExclusive && !wal.isNearlyFull()) reopenAfter();
      } catch (err) {
        log?.warn({ err }, "The database's log could not be emptied yet");
        throw err;
      }
    },
    deleteOldCopies(now) {
      for (const name of readdirSync(folder))
        if (Number(COPY_NAME.exec(name)?.[1]) <= now - COPY_LIFE_MS)
          rmSync(join(folder, name), { force: true });
    },
  };
  return {
    disk,
    get db() {
      return wal.db;
    },
    close() {
      try {
        wal.flush();
      } finally {
        wal.close();
        unlock();
      }
    },
  };
}

function openInTodaysFormat(file: string, folder: string, log: Log | undefined): WriteAheadLog {
  // A kill may have left a draft, which holds text that could later be deleted.
  removeDraft(file);
  const wal = new WriteAheadLog(file);
  let format: number;
  try {
    // The header that was inspected may be older than the log.
    format = formatOf(wal.db);
    if (format > FORMAT) throw newer(folder);
    wal.flush();
  } catch (error) {
    wal.close();
    throw error;
  }
  if (format === FORMAT) return wal;
  wal.close();
  try {
    upgrade(file, format);
  } catch (error) {
    if (!isDamage(error)) throw error;
    replaceDamaged(file, log);
    upgrade(file, format);
  }
  return new WriteAheadLog(file);
}

/** Migrates a compact copy, which leaves behind whatever deleted text an earlier release left in free pages. */
function upgrade(file: string, format: number): void {
  replace(file, (draft) => {
    createPrivately(draft);
    readStill(file, (db) => db.prepare("VACUUM stored INTO ?").run([draft]));
    changeTables(draft, (db) => migrateSqlite(db, format));
  });
}

/** The damaged file is kept beside the new one. */
function replaceDamaged(file: string, log: Log | undefined): void {
  const keptAs = `${file}.damaged-${Date.now()}`;
  const lost = replace(file, (draft) => {
    const losses = readStill(file, (db) => salvage(db, draft));
    copyFileSync(file, keptAs);
    return losses;
  });
  log?.error({ lost, keptAs }, "The database was damaged, and has been rebuilt from what could be read");
}

/** Reads a file that nothing is writing. */
function readStill<T>(file: string, read: (db: Database.Database) => T): T {
  const { db, close } = openToRead(file, true);
  try {
    return read(db);
  } finally {
    close();
  }
}

/** The new file takes its place whole or not at all, so an empty or partial one is always damage. */
function replace<T>(file: string, write: (draft: string) => T): T {
  if (existsSync(`${file}-wal`))
    throw new Failure(
      `${file} cannot be rewritten, so free some disk space and close any program that has it open.`,
    );
  const draft = `${file}.new`;
  removeDraft(file);
  try {
    const result = write(draft);
    const descriptor = openSync(draft, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(draft, file);
    return result;
  } finally {
    removeDraft(file);
  }
}

function removeDraft(file: string): void {
  for (const suffix of [".new", ".new-journal"]) rmSync(file + suffix, { force: true });
}

/** Earlier releases left the files' modes to the umask. Some file systems have no modes to set. */
function makePrivate(folder: string, log: Log | undefined): void {
  try {
    for (const name of readdirSync(folder))
      if (/^parlour\.(db|lock)/.test(name)) chmodSync(join(folder, name), 0o600);
  } catch (err) {
    log?.warn({ err }, `Other users may be able to read the files in ${folder}`);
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
  unlessFull(() => {
    const { db, close } = openToRead(file, !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
    try {
      if (db.prepare("PRAGMA stored.quick_check(1)").pluck().all()[0] !== "ok") throw damaged(folder);
    } finally {
      close();
    }
  });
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
  if (/^(SQLITE_FULL|ENOSPC)/.test(code))
    return new Failure(`The disk of the data folder ${folder} is too full to set it up, so free some space.`);
  if (/^SQLITE_(NOTADB|CORRUPT|ERROR)/.test(code)) return damaged(folder);
  return new Failure(
    `The data folder ${folder} cannot be written (${code}), so mend that or choose another --data-dir.`,
  );
}
