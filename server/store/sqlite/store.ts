import type { Records } from "../records.ts";
import { type Commit, LOG_LENGTH, type LogName, type Store } from "../store.ts";
import { Batches } from "./batches.ts";
import type { OpenDatabase } from "./data-folder.ts";
import { hasCollection, isAllowed, isDeletion, sqliteRecords, writeRecords } from "./records.ts";
import { LOST } from "./salvage.ts";
import { Statements } from "./statements.ts";

export class SqliteStore implements Store {
  readonly records: Records;
  readonly #sql: Statements;
  readonly #batches: Batches;

  constructor(database: OpenDatabase) {
    this.#sql = new Statements(database);
    this.#batches = new Batches(this.#sql, database.disk);
    this.records = sqliteRecords(this.#sql, this.#batches, database.disk);
  }

  load(code: string): Promise<string | null> {
    return this.#batches.read(
      () => this.#sql.texts("SELECT document FROM rooms WHERE code = ?", code)[0] ?? null,
    );
  }

  commit(commit: Commit): Promise<boolean> {
    const deletes =
      commit.document === null || commit.clearsLogs || commit.clearsChat || commit.records?.some(isDeletion);
    return this.#batches.write(deletes ? "deletion" : "move", () => this.#write(commit));
  }

  findAlias(alias: string): Promise<string | null> {
    return this.#batches.read(() => this.#roomWith(alias) ?? null);
  }

  readLog(code: string, log: LogName, count = LOG_LENGTH): Promise<string[]> {
    const latest = "SELECT entry FROM logs WHERE code = ? AND log = ? ORDER BY position DESC LIMIT ?";
    return this.#batches.read(() => this.#sql.texts(latest, code, log, count).reverse());
  }

  countRooms(): Promise<number> {
    return this.#batches.read(() => this.#sql.numbers("SELECT rooms FROM totals")[0] ?? 0);
  }

  takeDue(now: number, limit: number): Promise<{ codes: string[]; nextAt: number | null }> {
    const due = "SELECT code FROM rooms WHERE wake_at <= ? ORDER BY wake_at LIMIT ?";
    const next = "SELECT wake_at FROM rooms WHERE wake_at > ? ORDER BY wake_at LIMIT 1";
    return this.#batches.read(() => ({
      codes: this.#sql.texts(due, now, limit),
      nextAt: this.#sql.numbers(next, now)[0] ?? null,
    }));
  }

  postpone(code: string, until: number): Promise<void> {
    return this.#batches.write("move", () => {
      this.#sql.run("DELETE FROM rooms WHERE code = ? AND document = ?", code, LOST);
      this.#sql.run("UPDATE rooms SET wake_at = max(wake_at, ?) WHERE code = ?", until, code);
    });
  }

  async ping(): Promise<void> {
    await this.countRooms();
    this.#sql.checkDisk();
  }

  close(): Promise<void> {
    return this.#batches.close();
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
    if (commit.clearsChat) this.#sql.run("DELETE FROM logs WHERE code = ? AND log = 'chat'", code);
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

  /** Writes the document, if the stored version is one less than the commit's. */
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
