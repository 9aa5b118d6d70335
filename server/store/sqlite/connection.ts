import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Database from "libsql";

export interface Connection {
  db: Database.Database;
  close(): void;
}

/**
 * libsql closes a connection only once its statements are garbage collected, but detaches a file at once.
 * So the file is attached, as `stored`. Queries find its tables unaided; a pragma has to name it.
 */
export function attach(file: string, isExclusive = false): Connection {
  const db = new Database(":memory:");
  if (isExclusive) db.exec("PRAGMA locking_mode = EXCLUSIVE");
  db.prepare("ATTACH ? AS stored").run([file]);
  const close = (): void => {
    if (!db.open) return;
    if (db.inTransaction) db.exec("ROLLBACK");
    db.exec("DETACH stored");
    db.close();
  };
  return { db, close };
}

/** A connection that cannot write, and so cannot checkpoint either. An immutable one makes no file beside it. */
export function openToRead(file: string, isImmutable = false): Connection {
  return attach(`${pathToFileURL(file).href}?mode=ro&immutable=${Number(isImmutable)}`);
}

/** Makes a file that only its owner can read. SQLite gives a database's log the same mode. */
export function createPrivately(file: string): void {
  appendFileSync(file, "", { mode: 0o600 });
}

/** On a connection of its own, since a new table goes to the main database and never to an attached one. */
export function changeTables(file: string, change: (db: Database.Database) => void): void {
  createPrivately(file);
  const db = new Database(file);
  try {
    db.exec("PRAGMA fullfsync = ON; PRAGMA secure_delete = ON");
    change(db);
  } finally {
    db.close();
  }
}

/** All that the work writes is kept, or none of it. */
export function transact<T>(db: Database.Database, work: () => T): T {
  db.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    db.exec("COMMIT");
    return result;
  } catch (error) {
    if (db.inTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

export function formatOf(db: Database.Database): number {
  return Number(db.prepare("PRAGMA stored.user_version").pluck().all()[0]);
}

/** The name that SQLite or the system gave a fault, if it has one. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error && error.code ? String(error.code) : "";
}

/** The work's result, or undefined if a file could not grow. */
export function unlessFull<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (/^SQLITE_(FULL|IOERR_(WRITE|SHMOPEN|SHMSIZE))/.test(codeOf(error))) return undefined;
    throw error;
  }
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}
