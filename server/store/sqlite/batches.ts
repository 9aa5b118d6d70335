import { setImmediate as nextTurn } from "node:timers/promises";
import type { Disk } from "./data-folder.ts";
import type { Statements } from "./statements.ts";

/** A move is small. Any other write may be large, and a deletion is erased from the log sooner. */
export type WriteKind = "move" | "record" | "deletion";

const MOST_IN_BATCH = 256;

/** How long the text that a write replaced may stay in the log. */
const ERASE_MS = 10_000;

/** Deletions within this time share one checkpoint. A checkpoint that fails is tried again after it too. */
const CHECKPOINT_GAP_MS = 1_000;

interface Job {
  /** Does the work, and returns the function that hands its result to the caller. */
  run(): () => void;
  reject(error: unknown): void;
}

type Write = Job & { kind: WriteKind };

/**
 * Orders all use of the database, so that no caller learns of a write before it is safe. The writes that wait
 * share one transaction and one sync. Reads and later writes wait while a sync or a checkpoint runs.
 */
export class Batches {
  readonly #sql: Statements;
  readonly #disk: Disk | undefined;
  readonly #writes: Write[] = [];
  readonly #reads: Job[] = [];
  #running: Promise<void> | undefined;
  #isCheckpointing = false;
  /** The database shows commits whose sync is still running, or has failed. */
  #isUnsynced = false;
  #erase: { at: number; timer: NodeJS.Timeout; isDue: boolean } | undefined;
  #checkpoint = { at: -Infinity, hasFailed: false };

  constructor(sql: Statements, disk: Disk | undefined) {
    this.#sql = sql;
    this.#disk = disk;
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
    while (this.#running) await this.#running;
    clearTimeout(this.#erase?.timer);
    this.#sql.close();
  }

  #start(): void {
    this.#running ??= nextTurn().then(async () => {
      try {
        await this.#tendLog();
        await this.#writeBatch();
      } catch (error) {
        for (const job of [...this.#writes.splice(0), ...this.#reads.splice(0)]) job.reject(error);
      }
      this.#running = undefined;
      if (!this.#isUnsynced || this.#sql.isClosed) this.#answerReads();
      if (this.#writes.length + this.#reads.length > 0) this.#start();
    });
  }

  async #tendLog(): Promise<void> {
    const disk = this.#disk;
    if (!disk || this.#sql.isClosed) return;
    if (this.#isUnsynced) {
      // A second sync could succeed without writing what the first one lost. A checkpoint writes it all again.
      await disk.checkpoint(true);
      await disk.sync();
      this.#isUnsynced = false;
    }
    const erases = this.#erase?.isDue === true;
    const { at, hasFailed } = this.#checkpoint;
    if (!erases && ((hasFailed && performance.now() - at < CHECKPOINT_GAP_MS) || !disk.isLogLong())) return;
    if (erases) this.#erase = undefined;
    this.#isCheckpointing = true;
    const isDone = await disk.checkpoint(erases).then(
      () => true,
      () => false,
    );
    this.#isCheckpointing = false;
    this.#checkpoint = { at: performance.now(), hasFailed: !isDone };
    if (!isDone) this.#eraseSoon();
  }

  async #writeBatch(): Promise<void> {
    if (this.#writes.length === 0) return;
    const changesBefore = this.#sql.changes;
    const answers = this.#transact(this.#writes.slice(0, MOST_IN_BATCH));
    const batch = this.#writes.splice(0, answers.length);
    if (this.#disk && this.#sql.changes > changesBefore) {
      if (batch.some(({ kind }) => kind === "deletion")) this.#eraseSoon();
      else this.#eraseBy(performance.now() + ERASE_MS);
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
          if (kind !== "move" && this.#disk?.isLogLong()) break;
        }
        return answers;
      });
    } catch (error) {
      // One write's fault must not fail those that happened to share its transaction.
      if (writes.length > 1) return writes.flatMap((write) => this.#transact([write]));
      // The log may be what filled the disk.
      this.#eraseSoon();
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

  #eraseSoon(): void {
    this.#eraseBy(Math.max(performance.now(), this.#checkpoint.at + CHECKPOINT_GAP_MS));
  }

  #eraseBy(at: number): void {
    if (!this.#disk || this.#sql.isClosed || (this.#erase && this.#erase.at <= at)) return;
    clearTimeout(this.#erase?.timer);
    const timer = setTimeout(async () => {
      if (this.#erase) this.#erase.isDue = true;
      await this.#running;
      this.#start();
    }, at - performance.now());
    this.#erase = { at, timer: timer.unref(), isDue: false };
  }
}

function jobOf<T>(work: () => T, resolve: (result: T) => void, reject: Job["reject"]): Job {
  const run = (): (() => void) => {
    const result = work();
    return () => resolve(result);
  };
  return { run, reject };
}
