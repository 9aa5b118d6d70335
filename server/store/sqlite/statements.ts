import type Database from "libsql";
import { z } from "zod";
import { codeOf, isDamage, transact } from "./connection.ts";
import type { OpenDatabase } from "./data-folder.ts";

/** Only these may be bound: libsql ends the process on a boolean. */
type Value = string | number | null;

/** How long a fault of the disk is remembered, and how long after a failed mending the next is tried. */
const FAULT_MS = 10_000;

const texts = z.array(z.string());
const numbers = z.array(z.number());

/** Runs SQL on one database. Each statement is prepared once, and whatever comes back is checked. */
export class Statements {
  /** How many statements have changed a row so far. */
  changes = 0;
  isClosed = false;
  readonly #database: OpenDatabase;
  readonly #prepared = new WeakMap<Database.Database, Map<string, Database.Statement>>();
  #isInWork = false;
  #fault: { error: unknown; at: number } | undefined;

  constructor(database: OpenDatabase) {
    this.#database = database;
  }

  /** Tells whether the statement changed a row. */
  run(sql: string, ...values: Value[]): boolean {
    const hasChanged = this.#attempt(() => this.#prepare(sql).run(values).changes > 0);
    if (hasChanged) this.changes++;
    return hasChanged;
  }

  texts(sql: string, ...values: Value[]): string[] {
    return texts.parse(this.#column(sql, values));
  }

  numbers(sql: string, ...values: Value[]): number[] {
    return numbers.parse(this.#column(sql, values));
  }

  rows<Rows>(schema: z.ZodType<Rows>, sql: string, ...values: Value[]): Rows {
    return schema.parse(this.#attempt(() => this.#prepare(sql).raw().all(values)));
  }

  /** All that the work writes is kept, or none of it. It may be run twice. */
  transact<T>(work: () => T): T {
    return this.#attempt(() => transact(this.#openDb(), work));
  }

  /** Throws if the disk is nearly full, or has just failed. */
  checkDisk(): void {
    if (this.#isFaulty()) throw this.#fault?.error;
    if (this.#database.disk?.isNearlyFull()) throw new Error("The disk is full.");
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#database.close();
  }

  #column(sql: string, values: Value[]): unknown {
    return this.#attempt(() => this.#prepare(sql).pluck().all(values));
  }

  /** Work that meets damage is run again once the file has been mended. */
  #attempt<T>(work: () => T): T {
    if (this.#isInWork) return work();
    this.#isInWork = true;
    try {
      try {
        return work();
      } catch (error) {
        if (!isDamage(error) || this.#isFaulty()) throw error;
        this.#fault = { error, at: performance.now() };
        this.#database.disk?.mend();
        this.#fault = undefined;
        return work();
      }
    } catch (error) {
      if (/^SQLITE_(FULL|IOERR|READONLY)/.test(codeOf(error))) this.#fault = { error, at: performance.now() };
      throw error;
    } finally {
      this.#isInWork = false;
    }
  }

  #isFaulty(): boolean {
    return this.#fault !== undefined && performance.now() - this.#fault.at < FAULT_MS;
  }

  #openDb(): Database.Database {
    if (this.isClosed) throw new Error("The store is closed.");
    return this.#database.db;
  }

  #prepare(sql: string): Database.Statement {
    const db = this.#openDb();
    const statements = this.#prepared.get(db) ?? new Map<string, Database.Statement>();
    const known = statements.get(sql);
    if (known) return known;
    const statement = db.prepare(sql);
    this.#prepared.set(db, statements.set(sql, statement));
    return statement;
  }
}
