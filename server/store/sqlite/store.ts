import type { Records } from "../records.ts";
import { type Commit, LOG_LENGTH, type LogName, type Store } from "../store.ts";
import type { OpenDatabase } from "./data-folder.ts";
import { hasCollection, isAllowed, sqliteRecords, writeRecords } from "./records.ts";
import { LOST } from "./salvage.ts";
import { Statements } from "./statements.ts";

interface Queued {
  commit: Commit;
  resolve(taken: boolean): void;
  reject(error: unknown): void;
}

/** Whether a commit only rewrites its document, as most moves do. One statement is a transaction by itself. */
function isOneStatement({ wakeAt, alias, clearsLogs, entries, records }: Commit): boolean {
  return (
    wakeAt === undefined && alias === undefined && !clearsLogs && entries.length === 0 && !records?.length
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

  async findAlias(alias: string): Promise<string | null> {
    return this.#roomWith(alias) ?? null;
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
    const { code, alias } = commit;
    if (alias !== undefined && this.#roomWith(alias) !== undefined) return false;
    if (commit.version === 1 && hasCollection(this.#sql, code)) return false;
    if (!this.#writeRoom(commit)) return false;
    writeRecords(this.#sql, commit.records?.filter((write) => isAllowed(this.#sql, write)) ?? []);
    if (commit.document === null) return true;

    if (alias !== undefined) this.#sql.run("INSERT INTO origins VALUES (?, ?)", alias, code);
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

  #roomWith(alias: string): string | undefined {
    return this.#sql.texts("SELECT code FROM origins WHERE origin = ?", alias)[0];
  }
}
