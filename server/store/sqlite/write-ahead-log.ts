import { closeSync, fdatasync, fdatasyncSync, fstatSync, openSync, statfsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type Database from "libsql";
import AsyncDatabase from "libsql/promise";
import { FORMAT } from "../../../shared/room/format.ts";
import { attach, type Connection, unlessFull } from "./connection.ts";
import { FRAME_BYTES, LOG_HEADER_BYTES, PageGaps } from "./page-gaps.ts";

/** Writes wait once the log is full. That leaves room under 16 MB for the largest, a full challenge's deletion. */
const FULL_BYTES = 6 * 1024 * 1024;
/** A longer log is checkpointed. */
const LONG_BYTES = 5 * 1024 * 1024;
const NEARLY_FULL_BYTES = 1024 * 1024;
const MEASURE_DISK_MS = 1_000;

export type LogLength = "short" | "long" | "full";

/** A database file that is open for writing, and its log. SQLite never syncs a commit or checkpoints unasked. */
export class WriteAheadLog {
  readonly db: Database.Database;
  /** The disk had no room for the index that connections share, so no second one can open the file. */
  readonly isExclusive: boolean;
  readonly #file: string;
  readonly #detach: () => void;
  readonly #descriptor: number;
  /** Closing any descriptor of the database drops the process's locks on it, so this one stays open. */
  readonly #databaseDescriptor: number;
  readonly #gaps: PageGaps;
  #disk = { freeBytes: 0, measuredAt: -Infinity };

  constructor(file: string) {
    const { db, close, isExclusive } = connect(file);
    this.db = db;
    this.isExclusive = isExclusive;
    this.#file = file;
    this.#detach = close;
    this.#descriptor = openSync(`${file}-wal`, "a+", 0o600);
    this.#databaseDescriptor = openSync(file, "r+");
    this.#gaps = new PageGaps(db, this.#descriptor);
  }

  /** Resolves once every commit so far would survive a power cut. */
  sync(): Promise<void> {
    return syncFile(this.#descriptor);
  }

  /** Where space is low it is full sooner, so that the database has room for what it holds. */
  length(): LogLength {
    const bytes = this.#bytes();
    if (bytes > Math.min(FULL_BYTES, Math.max(this.#freeBytes() / 4, 2 * FRAME_BYTES))) return "full";
    return bytes > LONG_BYTES ? "long" : "short";
  }

  isNearlyFull(): boolean {
    return this.#freeBytes() < NEARLY_FULL_BYTES;
  }

  /** Does most of the next checkpoint's work, on other threads, while the database is in use. */
  async copyAhead(): Promise<void> {
    if (this.isExclusive) return;
    await this.#gaps.wipeInSlices();
    await execOnThread(this.#file, "PRAGMA fullfsync = ON; PRAGMA stored.wal_checkpoint(PASSIVE)");
    // SQLite leaves the copy unsynced if the log has grown meanwhile.
    await syncFile(this.#databaseDescriptor);
  }

  /**
   * Moves the log into the database, on another thread. Nothing else may use the database meanwhile. Unless it
   * is to erase the old frames, the log keeps its length, since a sync costs less in a file that does not grow.
   */
  async checkpoint(erases: boolean): Promise<void> {
    const keptBytes = erases || this.#freeBytes() < 4 * FULL_BYTES ? 0 : LONG_BYTES;
    this.#gaps.wipe();
    if (this.isExclusive) this.db.exec(checkpointSql(keptBytes));
    else await execOnThread(this.#file, checkpointSql(keptBytes));
    this.#disk.measuredAt = -Infinity;
    if (this.#bytes() > Math.max(keptBytes, LOG_HEADER_BYTES + FRAME_BYTES))
      throw new Error("Another program is reading the database.");
  }

  /** Syncs and empties the log on this thread, as far as space allows. For when no move is being served. */
  flush(): void {
    fdatasyncSync(this.#descriptor);
    this.#gaps.wipe();
    unlessFull(() => this.db.exec("PRAGMA stored.wal_checkpoint(TRUNCATE)"));
  }

  close(): void {
    this.#detach();
    closeSync(this.#descriptor);
    closeSync(this.#databaseDescriptor);
  }

  #bytes(): number {
    return fstatSync(this.#descriptor).size;
  }

  #freeBytes(): number {
    if (performance.now() - this.#disk.measuredAt > MEASURE_DISK_MS) {
      const { bavail, bsize } = statfsSync(this.#file);
      this.#disk = { freeBytes: bavail * bsize, measuredAt: performance.now() };
    }
    return this.#disk.freeBytes;
  }
}

function syncFile(descriptor: number): Promise<void> {
  return new Promise((resolve, reject) => {
    fdatasync(descriptor, (error) => (error ? reject(error) : resolve()));
  });
}

function connect(file: string): Connection & { isExclusive: boolean } {
  const open = (isExclusive: boolean): Connection & { isExclusive: boolean } => {
    const { db, close } = attach(file, isExclusive);
    try {
      db.exec(`
        PRAGMA stored.journal_mode = WAL; PRAGMA stored.synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;
        PRAGMA stored.secure_delete = ON; PRAGMA fullfsync = ON;
        BEGIN IMMEDIATE; UPDATE totals SET rooms = rooms; ROLLBACK`);
      return { db, close, isExclusive };
    } catch (error) {
      close();
      throw error;
    }
  };
  return unlessFull(() => open(false)) ?? open(true);
}

/** The last write starts the log anew, which takes a sync that would otherwise fall to the next move. */
function checkpointSql(keptBytes: number): string {
  return `
    PRAGMA fullfsync = ON; PRAGMA stored.journal_size_limit = ${keptBytes};
    PRAGMA stored.wal_checkpoint(RESTART); PRAGMA stored.user_version = ${FORMAT}`;
}

async function execOnThread(file: string, sql: string): Promise<void> {
  const db = new AsyncDatabase(":memory:", {});
  try {
    await db.exec(`ATTACH '${pathToFileURL(file).href.replaceAll("'", "%27")}?mode=rw' AS stored; ${sql}`);
  } finally {
    await db.exec("DETACH stored").catch(() => {});
    db.close();
  }
}
