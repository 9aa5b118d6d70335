import { readSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import type Database from "libsql";
import { z } from "zod";
import { transact, unlessFull } from "./connection.ts";

// From SQLite's file format. The log is a header and then frames, each a header and a page.
const PAGE_BYTES = 4_096;
export const LOG_HEADER_BYTES = 32;
export const FRAME_BYTES = 24 + PAGE_BYTES;
/** The size of a b-tree page's header, by its first byte. No other page starts so in a file of under 128 GB. */
const PAGE_HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };

const SLICE_BYTES = 192 * FRAME_BYTES;

const ZEROS = Buffer.alloc(PAGE_BYTES);
const pageSchema = z.tuple([z.instanceof(Buffer)]).optional();

/**
 * When SQLite moves rows between pages it can leave copies in a page's gap, which `secure_delete` never
 * finds. So the gaps of the pages in the log are zeroed before the log is emptied.
 */
export class PageGaps {
  readonly #db: Database.Database;
  readonly #log: number;
  /** The logged pages whose gaps hold text. */
  readonly #pages = new Set<number>();
  /** How far the log has been read: to the end of a commit. Its header changes each time that it starts anew. */
  #read = { header: Buffer.alloc(0), upTo: LOG_HEADER_BYTES };

  /** `log` is a descriptor of the database's log. */
  constructor(db: Database.Database, log: number) {
    this.#db = db;
    this.#log = log;
  }

  /** Wipes the pages that have been logged since the last call, if the disk has room to. */
  wipe(): void {
    this.#scan(Infinity);
    if (this.#pages.size > 0 && this.#zero()) this.#pages.clear();
  }

  /** The same, letting moves in between its slices. */
  async wipeInSlices(): Promise<void> {
    while (this.#scan(SLICE_BYTES) > SLICE_BYTES / 2) await nextTurn();
    this.wipe();
  }

  /** Notes the pages in so many more bytes of the log. Returns how far that got it. */
  #scan(most: number): number {
    const header = Buffer.alloc(LOG_HEADER_BYTES);
    readSync(this.#log, header, 0, header.length, 0);
    if (!header.equals(this.#read.header)) this.#read = { header, upTo: LOG_HEADER_BYTES };
    const from = this.#read.upTo;
    const chunk = Buffer.allocUnsafe(32 * FRAME_BYTES);
    for (let at = from, bytes = chunk.length; bytes === chunk.length && at - from < most; at += bytes) {
      bytes = readSync(this.#log, chunk, 0, chunk.length, at);
      for (let frame = 0; frame + FRAME_BYTES <= bytes; frame += FRAME_BYTES) {
        const page = chunk.subarray(frame + FRAME_BYTES - PAGE_BYTES, frame + FRAME_BYTES);
        const [start, end] = gapOf(page);
        if (page.compare(ZEROS, start, end, start, end) !== 0) this.#pages.add(chunk.readUInt32BE(frame));
        // A commit's last frame gives the database's size, and each frame repeats the header's salt.
        const endsCommit = chunk.readUInt32BE(frame + 4) > 0;
        if (endsCommit && chunk.readUInt32BE(frame + 8) === header.readUInt32BE(16))
          this.#read.upTo = at + frame + FRAME_BYTES;
      }
    }
    return this.#read.upTo - from;
  }

  /** Tells whether there was room to. */
  #zero(): boolean {
    const where = "WHERE pgno = ? AND schema = 'stored'";
    const select = this.#db.prepare(`SELECT data FROM sqlite_dbpage ${where}`).raw();
    const update = this.#db.prepare(`UPDATE sqlite_dbpage SET data = ? ${where}`);
    const zero = (): true => {
      for (const number of this.#pages) {
        const [page] = pageSchema.parse(select.all([number])[0]) ?? [];
        if (page) update.run([page.fill(0, ...gapOf(page)), number]);
      }
      return true;
    };
    return unlessFull(() => transact(this.#db, zero)) ?? false;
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
