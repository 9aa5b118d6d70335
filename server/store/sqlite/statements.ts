import type Database from "libsql";
import { z } from "zod";
import type { OpenDatabase } from "./data-folder.ts";

/** Only these may be bound: libsql ends the process on a boolean. */
type Value = string | number;

const texts = z.array(z.string());
const numbers = z.array(z.number());

/** Runs SQL on one database. Each statement is prepared once, and whatever comes back is checked. */
export class Statements {
  readonly #database: OpenDatabase;
  readonly #prepared = new Map<string, Database.Statement>();
  #isClosed = false;

  constructor(database: OpenDatabase) {
    this.#database = database;
  }

  /** Tells whether the statement changed a row. */
  run(sql: string, ...values: Value[]): boolean {
    return this.#prepare(sql).run(values).changes > 0;
  }

  texts(sql: string, ...values: Value[]): string[] {
    return texts.parse(this.#prepare(sql).pluck().all(values));
  }

  numbers(sql: string, ...values: Value[]): number[] {
    return numbers.parse(this.#prepare(sql).pluck().all(values));
  }

  /** All that the work writes is kept, or none of it. */
  transact<T>(work: () => T): T {
    this.run("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.run("COMMIT");
      return result;
    } catch (error) {
      if (this.#database.db.inTransaction) this.#database.db.exec("ROLLBACK");
      throw error;
    }
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#database.close();
  }

  #prepare(sql: string): Database.Statement {
    if (this.#isClosed) throw new Error("The store is closed.");
    const statement = this.#prepared.get(sql) ?? this.#database.db.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement;
  }
}
