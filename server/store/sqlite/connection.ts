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
export function attach(file: string): Connection {
  const db = new Database(":memory:");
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

/** On a connection of its own, since a new table goes to the main database and never to an attached one. */
export function changeTables(file: string, change: (db: Database.Database) => void): void {
  const db = new Database(file);
  try {
    db.exec("PRAGMA fullfsync = ON");
    change(db);
  } finally {
    db.close();
  }
}

export function formatOf(db: Database.Database): number {
  return Number(db.prepare("PRAGMA stored.user_version").pluck().all()[0]);
}

/** The name that SQLite or the system gave a fault, if it has one. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error && error.code ? String(error.code) : "";
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}
