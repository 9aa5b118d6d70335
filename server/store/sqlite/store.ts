import type Database from "libsql";
import { z } from "zod";
import { type Commit, LOG_LENGTH, type LogName, type Store } from "../store.ts";
import type { OpenDatabase } from "./data-folder.ts";

interface Queued {
  commit: Commit;
  resolve(taken: boolean): void;
  reject(error: unknown): void;
}

/** Only these may be bound: libsql ends the process on a boolean. */
type Value = string | number;

const texts = z.array(z.string());
const numbers = z.array(z.number());

/** Whether a commit only rewrites its document, as most moves do. One statement is a transaction by itself. */
function isOneStatement({ wakeAt, listing, origin, clearsLogs, entries }: Commit): boolean {
  return (
    wakeAt === undefined &&
    listing === undefined &&
    origin === undefined &&
    !clearsLogs &&
    entries.length === 0
  );
}

export class SqliteStore implements Store {
  readonly #database: OpenDatabase;
  readonly #statements = new Map<string, Database.Statement>();
  #queue: Queued[] = [];
  #closed = false;

  constructor(database: OpenDatabase) {
    this.#database = database;
  }

  async load(code: string): Promise<string | null> {
    return this.#column(texts, "SELECT document FROM rooms WHERE code = ?", code)[0] ?? null;
  }

  /** The commits of one turn of the event loop share a transaction, which costs little more than one. */
  commit(commit: Commit): Promise<boolean> {
    if (this.#queue.length === 0) setImmediate(() => this.#flush());
    return new Promise((resolve, reject) => this.#queue.push({ commit, resolve, reject }));
  }

  async findOrigin(origin: string): Promise<string | null> {
    return this.#originOf(origin) ?? null;
  }

  async readLog(code: string, log: LogName, count = LOG_LENGTH): Promise<string[]> {
    return this.#column(
      texts,
      "SELECT entry FROM logs WHERE code = ? AND log = ? ORDER BY position DESC LIMIT ?",
      code,
      log,
      count,
    ).reverse();
  }

  async listings(open: boolean, limit: number): Promise<string[]> {
    return this.#column(
      texts,
      "SELECT listing FROM lobby WHERE open = ? ORDER BY at DESC LIMIT ?",
      +open,
      limit,
    );
  }

  async countRooms(): Promise<number> {
    return this.#column(numbers, "SELECT rooms FROM totals")[0] ?? 0;
  }

  async takeDue(now: number, limit: number): Promise<{ codes: string[]; nextAt: number | null }> {
    const codes = this.#column(
      texts,
      "SELECT code FROM rooms WHERE wake_at <= ? ORDER BY wake_at LIMIT ?",
      now,
      limit,
    );
    const next = this.#column(
      numbers,
      "SELECT wake_at FROM rooms WHERE wake_at > ? ORDER BY wake_at LIMIT 1",
      now,
    );
    return { codes, nextAt: next[0] ?? null };
  }

  async postpone(code: string, until: number): Promise<void> {
    this.#run("UPDATE rooms SET wake_at = max(wake_at, ?) WHERE code = ?", until, code);
  }

  async saveList(
    name: string,
    text: string,
    life: { now: number; expiresAt: number; limit: number },
  ): Promise<boolean> {
    this.#run("DELETE FROM lists WHERE expires_at <= ?", life.now);
    if (this.#run("UPDATE lists SET expires_at = ? WHERE name = ?", life.expiresAt, name)) return true;
    const insert = "INSERT INTO lists SELECT ?, ?, ? WHERE (SELECT count(*) FROM lists) < ?";
    return this.#run(insert, name, life.expiresAt, text, life.limit);
  }

  async loadList(name: string, now: number): Promise<string | null> {
    return (
      this.#column(texts, "SELECT list FROM lists WHERE name = ? AND expires_at > ?", name, now)[0] ?? null
    );
  }

  async ping(): Promise<void> {
    await this.countRooms();
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#flush();
    this.#closed = true;
    this.#database.close();
  }

  #flush(): void {
    const batch = this.#queue;
    this.#queue = [];
    if (batch.length > 0) this.#transact(batch);
  }

  #transact(batch: Queued[]): void {
    try {
      const needsTransaction = batch.length > 1 || batch.some(({ commit }) => !isOneStatement(commit));
      if (needsTransaction) this.#run("BEGIN IMMEDIATE");
      const taken = batch.map(({ commit }) => this.#write(commit));
      if (needsTransaction) this.#run("COMMIT");
      for (const [index, { resolve }] of batch.entries()) resolve(taken[index] === true);
    } catch (error) {
      if (!this.#closed && this.#database.db.inTransaction) this.#database.db.exec("ROLLBACK");
      // One room's fault must not fail the rooms that happened to share its transaction.
      for (const queued of batch) batch.length > 1 ? this.#transact([queued]) : queued.reject(error);
    }
  }

  #write(commit: Commit): boolean {
    const { code, origin, listing } = commit;
    if (origin !== undefined && this.#originOf(origin) !== undefined) return false;
    if (!this.#writeRoom(commit)) return false;
    if (commit.document === null) return true;

    if (origin !== undefined) this.#run("INSERT INTO origins VALUES (?, ?)", origin, code);
    if (listing === null) this.#run("DELETE FROM lobby WHERE code = ?", code);
    if (listing)
      this.#run("REPLACE INTO lobby VALUES (?, ?, ?, ?)", code, +listing.open, listing.at, listing.text);
    if (commit.clearsLogs) this.#run("DELETE FROM logs WHERE code = ?", code);
    for (const { log, index, text } of commit.entries) {
      this.#run("REPLACE INTO logs VALUES (?, ?, ?, ?)", code, log, index, text);
      if (index < LOG_LENGTH) continue;
      this.#run(
        "DELETE FROM logs WHERE code = ? AND log = ? AND position <= ?",
        code,
        log,
        index - LOG_LENGTH,
      );
    }
    return true;
  }

  /** The compare-and-set. */
  #writeRoom({ code, version, document, wakeAt }: Commit): boolean {
    if (document === null)
      return this.#run("DELETE FROM rooms WHERE code = ? AND version = ?", code, version - 1);
    if (version === 1)
      return this.#run("INSERT OR IGNORE INTO rooms VALUES (?, 1, ?, ?)", code, wakeAt ?? 0, document);
    const update = "UPDATE rooms SET version = version + 1, document = ? WHERE code = ? AND version = ?";
    if (!this.#run(update, document, code, version - 1)) return false;
    return wakeAt === undefined || this.#run("UPDATE rooms SET wake_at = ? WHERE code = ?", wakeAt, code);
  }

  #originOf(origin: string): string | undefined {
    return this.#column(texts, "SELECT code FROM origins WHERE origin = ?", origin)[0];
  }

  /** Whether the statement changed a row. */
  #run(sql: string, ...values: Value[]): boolean {
    return this.#prepared(sql).run(values).changes > 0;
  }

  #column<T>(schema: z.ZodType<T[]>, sql: string, ...values: Value[]): T[] {
    return schema.parse(this.#prepared(sql).pluck().all(values));
  }

  #prepared(sql: string): Database.Statement {
    if (this.#closed) throw new Error("The store is closed.");
    const statement = this.#statements.get(sql) ?? this.#database.db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
