import { closeSync, fdatasync, fdatasyncSync, fstatSync, openSync, readSync, statfsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type Database from "libsql";
import AsyncDatabase from "libsql/promise";
import { z } from "zod";
import { FORMAT } from "../../../shared/room/format.ts";
import { attach, type Connection, transact, unlessFull } from "./connection.ts";

/** A longer log is checkpointed. That leaves room under 16 MB for the largest write, a full challenge's deletion. */
const LONG_BYTES = 6 * 1024 * 1024;
const NEARLY_FULL_BYTES = 1024 * 1024;
const MEASURE_DISK_MS = 1_000;

// From SQLite's file format. The log is a header and then frames, each a header and a page.
const PAGE_BYTES = 4_096;
const LOG_HEADER_BYTES = 32;
const FRAME_BYTES = 24 + PAGE_BYTES;
/** The size of a b-tree page's header, by its first byte. No other page starts so in a file of under 128 GB. */
const PAGE_HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };

const ZEROS = Buffer.alloc(PAGE_BYTES);
const pageSchema = z.tuple([z.instanceof(Buffer)]).optional();

/** A database file that is open for writing, and its log. SQLite never syncs a commit or checkpoints unasked. */
export class WriteAheadLog {
  readonly db: Database.Database;
  /** The disk had no room for the index that connections share, so no second one can open the file. */
  readonly isExclusive: boolean;
  readonly #file: string;
  readonly #detach: () => void;
  readonly #descriptor: number;
  #disk = { freeBytes: 0, measuredAt: -Infinity };

  constructor(file: string) {
    const { db, close, isExclusive } = connect(file);
    this.db = db;
    this.isExclusive = isExclusive;
    this.#file = file;
    this.#detach = close;
    this.#descriptor = openSync(`${file}-wal`, "a+", 0o600);
  }

  /** Resolves once every commit so far would survive a power cut. */
  sync(): Promise<void> {
    return new Promise((resolve, reject) => {
      fdatasync(this.#descriptor, (error) => (error ? reject(error) : resolve()));
    });
  }

  /** Where space is low, that is sooner, so that the database has room for what the log holds. */
  isLong(): boolean {
    return this.#bytes() > Math.min(LONG_BYTES, Math.max(this.#freeBytes() / 4, 2 * FRAME_BYTES));
  }

  isNearlyFull(): boolean {
    return this.#freeBytes() < NEARLY_FULL_BYTES;
  }

  /**
   * Moves the log into the database, on another thread. Nothing else may use the database meanwhile. Unless it
   * is to erase the old frames, the log keeps its length, since a sync costs less in a file that does not grow.
   */
  async checkpoint(erases: boolean): Promise<void> {
    const keptBytes = erases || this.#freeBytes() < 4 * LONG_BYTES ? 0 : LONG_BYTES;
    this.#wipeGaps();
    if (this.isExclusive) this.db.exec(checkpointSql(keptBytes));
    else await execOnThread(this.#file, checkpointSql(keptBytes));
    this.#disk.measuredAt = -Infinity;
    if (this.#bytes() > Math.max(keptBytes, LOG_HEADER_BYTES + FRAME_BYTES))
      throw new Error("Another program is reading the database.");
  }

  /** Syncs and empties the log on this thread, as far as space allows. For when no move is being served. */
  flush(): void {
    fdatasyncSync(this.#descriptor);
    this.#wipeGaps();
    unlessFull(() => this.db.exec("PRAGMA stored.wal_checkpoint(TRUNCATE)"));
  }

  close(): void {
    this.#detach();
    closeSync(this.#descriptor);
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

  /**
   * When SQLite moves rows between pages it can leave copies in a page's gap, which `secure_delete` never
   * finds. So the gaps of the pages in the log are zeroed before they go to the database.
   */
  #wipeGaps(): void {
    const pages = pagesWithTextInGap(this.#descriptor);
    if (pages.size === 0) return;
    const where = "WHERE pgno = ? AND schema = 'stored'";
    const select = this.db.prepare(`SELECT data FROM sqlite_dbpage ${where}`).raw();
    const update = this.db.prepare(`UPDATE sqlite_dbpage SET data = ? ${where}`);
    unlessFull(() =>
      transact(this.db, () => {
        for (const number of pages) {
          const [page] = pageSchema.parse(select.all([number])[0]) ?? [];
          if (page) update.run([page.fill(0, ...gapOf(page)), number]);
        }
      }),
    );
  }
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

/** The unused bytes between a b-tree page's cell pointers and its cells. Other pages have none. */
function gapOf(page: Buffer): [start: number, end: number] {
  const header = PAGE_HEADER_BYTES[page.readUInt8(0)];
  const end = page.readUInt16BE(5);
  if (header === undefined || end > PAGE_BYTES) return [0, 0];
  let start = header + 2 * page.readUInt16BE(3);
  // Many gaps start with old cell pointers, which are no text and not worth a write.
  while (start + 1 < end && isPointer(page.readUInt16BE(start))) start += 2;
  return start < end ? [start, end] : [0, 0];
}

function isPointer(value: number): boolean {
  return value > 0 && value < PAGE_BYTES;
}

function pagesWithTextInGap(log: number): Set<number> {
  const pages = new Set<number>();
  const chunk = Buffer.allocUnsafe(32 * FRAME_BYTES);
  for (let position = LOG_HEADER_BYTES, bytes = chunk.length; bytes === chunk.length; position += bytes) {
    bytes = readSync(log, chunk, 0, chunk.length, position);
    for (let frame = 0; frame + FRAME_BYTES <= bytes; frame += FRAME_BYTES) {
      const page = chunk.subarray(frame + FRAME_BYTES - PAGE_BYTES, frame + FRAME_BYTES);
      const [start, end] = gapOf(page);
      if (page.compare(ZEROS, start, end, start, end) !== 0) pages.add(chunk.readUInt32BE(frame));
    }
  }
  return pages;
}
