import { setImmediate as nextTurn } from "node:timers/promises";
import { Checkpoints } from "./checkpoints.ts";
import type { Disk } from "./data-folder.ts";
import type { Statements } from "./statements.ts";

/** A move is small. Any other write may be large, and a deletion is erased from the log sooner. */
export type WriteKind = "move" | "record" | "deletion";

const MOST_IN_BATCH = 256;

interface Job {
  /** Does the work, and returns the function that hands its result to the caller. */
  run(): () => void;
  reject(error: unknown): void;
}

type Write = Job & { kind: WriteKind };

/**
 * Orders all use of the database, so that no caller learns of a write before it is safe. The writes that wait
 * share one transaction and one sync. Reads and later writes wait while a sync runs, or a checkpoint ends.
 */
export class Batches {
  readonly #sql: Statements;
  readonly #disk: Disk | undefined;
  readonly #checkpoints: Checkpoints | undefined;
  readonly #writes: Write[] = [];
  readonly #reads: Job[] = [];
  #running: Promise<void> | undefined;
  /** Something asked for a batch while one was running. */
  #isAskedAgain = false;
  #isCheckpointing = false;
  /** The database shows commits whose sync is still running, or has failed. */
  #isUnsynced = false;

  constructor(sql: Statements, disk: Disk | undefined) {
    this.#sql = sql;
    this.#disk = disk;
    this.#checkpoints = disk && new Checkpoints(disk, () => this.#start());
  }

  async read<T>(work: () => T): Promise<T> {
    if (!this.#isCheckpointing && !this.#isUnsynced) return work();
    return new Promise((resolve, reject) => {
      this.#reads.push(jobOf(work, resolve, reject));
      this.#start();
    });
  }

  /** All that the work writes is kept, or none of it. It may be run more than once. */
  write<T>(kind: WriteKind, work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#writes.push(Object.assign(jobOf(work, resolve, reject), { kind }));
      this.#start();
    });
  }

  /** Finishes what is waiting, and closes the database. */
  async close(): Promise<void> {
    do {
      await this.#running;
      await this.#checkpoints?.settle();
    } while (this.#running);
    this.#sql.close();
  }

  #start(): void {
    if (this.#running) this.#isAskedAgain = true;
    else this.#running = this.#run();
  }

  async #run(): Promise<void> {
    await nextTurn();
    this.#isAskedAgain = false;
    try {
      if (this.#disk && !this.#sql.isClosed) {
        if (this.#isUnsynced) await this.#syncAgain(this.#disk);
        if (this.#checkpoints?.poll()) await this.#checkpoint(this.#checkpoints);
      }
      await this.#writeBatch();
    } catch (error) {
      for (const job of [...this.#writes.splice(0), ...this.#reads.splice(0)]) job.reject(error);
    }
    this.#running = undefined;
    if (!this.#isUnsynced || this.#sql.isClosed) this.#answerReads();
    if (this.#isAskedAgain || this.#writes.length + this.#reads.length > 0) this.#start();
  }

  /** A second sync could succeed without writing what the first one lost. A checkpoint writes it all again. */
  async #syncAgain(disk: Disk): Promise<void> {
    await this.#checkpoints?.settle();
    await disk.checkpoint(true);
    await disk.sync();
    this.#isUnsynced = false;
  }

  async #checkpoint(checkpoints: Checkpoints): Promise<void> {
    this.#isCheckpointing = true;
    await checkpoints.finish();
    this.#isCheckpointing = false;
  }

  async #writeBatch(): Promise<void> {
    if (this.#writes.length === 0) return;
    const changesBefore = this.#sql.changes;
    const answers = this.#transact(this.#writes.slice(0, MOST_IN_BATCH));
    const batch = this.#writes.splice(0, answers.length);
    if (this.#disk && this.#sql.changes > changesBefore) {
      if (batch.some(({ kind }) => kind === "deletion")) this.#checkpoints?.eraseSoon();
      else this.#checkpoints?.eraseLater();
      this.#isUnsynced = true;
      try {
        await this.#disk.sync();
        this.#isUnsynced = false;
      } catch (error) {
        for (const write of batch) write.reject(error);
        return;
      }
    }
    for (const answer of answers) answer();
  }

  /** Runs the first of the writes, and as many more as the log has room for. */
  #transact(writes: Write[]): (() => void)[] {
    try {
      return this.#sql.transact(() => {
        const answers: (() => void)[] = [];
        for (const { run, kind } of writes) {
          answers.push(run());
          if (kind !== "move" && this.#disk?.logLength() === "full") break;
        }
        return answers;
      });
    } catch (error) {
      // One write's fault must not fail those that happened to share its transaction.
      if (writes.length > 1) return writes.flatMap((write) => this.#transact([write]));
      // The log may be what filled the disk.
      this.#checkpoints?.eraseSoon();
      return writes.map((write) => () => write.reject(error));
    }
  }

  #answerReads(): void {
    for (const { run, reject } of this.#reads.splice(0)) {
      try {
        run()();
      } catch (error) {
        reject(error);
      }
    }
  }
}

function jobOf<T>(work: () => T, resolve: (result: T) => void, reject: Job["reject"]): Job {
  const run = (): (() => void) => {
    const result = work();
    return () => resolve(result);
  };
  return { run, reject };
}
