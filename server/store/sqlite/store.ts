import type { Records } from "../records.ts";
import { type Commit, LOG_LENGTH, type LogName, type NewList, type Store, weightOf } from "../store.ts";
import type { OpenDatabase } from "./data-folder.ts";
import { hasCollection, sqliteRecords, writeRecord } from "./records.ts";
import { LOST } from "./salvage.ts";
import { Statements } from "./statements.ts";

interface Queued {
  commit: Commit;
  resolve(taken: boolean): void;
  reject(error: unknown): void;
}

/** The oldest lists that were never played, until that many bytes are free. */
const DROP_UNPLAYED = `
  DELETE FROM lists WHERE rowid IN (
    SELECT rowid FROM (
      SELECT rowid, sum(bytes) OVER (ORDER BY expires_at, rowid) - bytes AS freed FROM lists WHERE is_played = 0
    ) WHERE freed < ?
  )`;

/** Whether a commit only rewrites its document, as most moves do. One statement is a transaction by itself. */
function isOneStatement({ wakeAt, origin, clearsLogs, entries, records }: Commit): boolean {
  return (
    wakeAt === undefined && origin === undefined && !clearsLogs && entries.length === 0 && !records?.length
  );
}

export class SqliteStore implements Store {
  readonly records: Records;
  readonly #sql: Statements;
  #queue: Queued[] = [];

  constructor(database: OpenDatabase) {
    this.#sql = new Statements(database);
    this.records = sqliteRecords(this.#sql);
  }

  async load(code: string): Promise<string | null> {
    return this.#sql.texts("SELECT document FROM rooms WHERE code = ?", code)[0] ?? null;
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
    return this.#sql
      .texts(
        "SELECT entry FROM logs WHERE code = ? AND log = ? ORDER BY position DESC LIMIT ?",
        code,
        log,
        count,
      )
      .reverse();
  }

  async countRooms(): Promise<number> {
    return this.#sql.numbers("SELECT rooms FROM totals")[0] ?? 0;
  }

  async takeDue(now: number, limit: number): Promise<{ codes: string[]; nextAt: number | null }> {
    const codes = this.#sql.texts(
      "SELECT code FROM rooms WHERE wake_at <= ? ORDER BY wake_at LIMIT ?",
      now,
      limit,
    );
    const next = this.#sql.numbers(
      "SELECT wake_at FROM rooms WHERE wake_at > ? ORDER BY wake_at LIMIT 1",
      now,
    );
    return { codes, nextAt: next[0] ?? null };
  }

  async postpone(code: string, until: number): Promise<void> {
    this.#sql.run("DELETE FROM rooms WHERE code = ? AND document = ?", code, LOST);
    this.#sql.run("UPDATE rooms SET wake_at = max(wake_at, ?) WHERE code = ?", until, code);
  }

  async saveList({ name, text, now, expiresAt, maxBytes }: NewList): Promise<boolean> {
    const bytes = weightOf(text);
    const total = (where = ""): number =>
      this.#sql.numbers(`SELECT total(bytes) FROM lists ${where}`)[0] ?? 0;
    return this.#sql.transact(() => {
      this.#sql.run("DELETE FROM lists WHERE expires_at <= ?", now);
      if (total("WHERE is_played = 1") + bytes > maxBytes) return false;
      const excess = total() + bytes - maxBytes;
      if (excess > 0) this.#sql.run(DROP_UNPLAYED, excess);
      return this.#sql.run("INSERT INTO lists VALUES (?, ?, ?, ?, 0)", name, expiresAt, text, bytes);
    });
  }

  async renewList(name: string, now: number, expiresAt: number): Promise<boolean> {
    const renew = "UPDATE lists SET expires_at = ?, is_played = 1 WHERE name = ? AND expires_at > ?";
    return this.#sql.run(renew, expiresAt, name, now);
  }

  async loadList(name: string, now: number): Promise<string | null> {
    return this.#sql.texts("SELECT list FROM lists WHERE name = ? AND expires_at > ?", name, now)[0] ?? null;
  }

  async ping(): Promise<void> {
    await this.countRooms();
    this.#sql.checkDisk();
  }

  async close(): Promise<void> {
    this.#flush();
    this.#sql.close();
  }

  #flush(): void {
    const batch = this.#queue;
    this.#queue = [];
    if (batch.length > 0) this.#transact(batch);
  }

  #transact(batch: Queued[]): void {
    try {
      const needsTransaction = batch.length > 1 || batch.some(({ commit }) => !isOneStatement(commit));
      const write = (): boolean[] => batch.map(({ commit }) => this.#write(commit));
      const taken = needsTransaction ? this.#sql.transact(write) : write();
      for (const [index, { resolve }] of batch.entries()) resolve(taken[index] === true);
    } catch (error) {
      // One room's fault must not fail the rooms that happened to share its transaction.
      for (const queued of batch) batch.length > 1 ? this.#transact([queued]) : queued.reject(error);
    }
  }

  #write(commit: Commit): boolean {
    const { code, origin } = commit;
    if (origin !== undefined && this.#originOf(origin) !== undefined) return false;
    if (commit.version === 1 && hasCollection(this.#sql, code)) return false;
    if (!this.#writeRoom(commit)) return false;
    for (const record of commit.records ?? []) writeRecord(this.#sql, record);
    if (commit.document === null) return true;

    if (origin !== undefined) this.#sql.run("INSERT INTO origins VALUES (?, ?)", origin, code);
    if (commit.clearsLogs) this.#sql.run("DELETE FROM logs WHERE code = ?", code);
    for (const { log, index, text } of commit.entries) {
      this.#sql.run("REPLACE INTO logs VALUES (?, ?, ?, ?)", code, log, index, text);
      if (index < LOG_LENGTH) continue;
      this.#sql.run(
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
      return this.#sql.run("DELETE FROM rooms WHERE code = ? AND version = ?", code, version - 1);
    if (version === 1)
      return this.#sql.run("INSERT OR IGNORE INTO rooms VALUES (?, 1, ?, ?)", code, wakeAt ?? 0, document);
    const update = "UPDATE rooms SET version = version + 1, document = ? WHERE code = ? AND version = ?";
    if (!this.#sql.run(update, document, code, version - 1)) return false;
    return wakeAt === undefined || this.#sql.run("UPDATE rooms SET wake_at = ? WHERE code = ?", wakeAt, code);
  }

  #originOf(origin: string): string | undefined {
    return this.#sql.texts("SELECT code FROM origins WHERE origin = ?", origin)[0];
  }
}
