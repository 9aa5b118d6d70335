import type { Disk } from "./data-folder.ts";

/** How long the text that a write replaced may stay in the log. */
const ERASE_MS = 10_000;

/** Deletions within this time share one checkpoint. A checkpoint that fails is tried again after it too. */
const GAP_MS = 1_000;

/**
 * Decides when the log is moved into the database: once it is long, or holds text that is due to be erased.
 * Most of it is copied ahead while writes go on, so that they wait only for the last few pages.
 */
export class Checkpoints {
  readonly #disk: Disk;
  readonly #wake: () => void;
  #erase: { at: number; timer: NodeJS.Timeout; isDue: boolean } | undefined;
  #copying: Promise<void> | undefined;
  #isCopied = false;
  #latest = { at: -Infinity, hasFailed: false };

  /** `wake` has `poll` called, though no write may be waiting. */
  constructor(disk: Disk, wake: () => void) {
    this.#disk = disk;
    this.#wake = wake;
  }

  /** Begins a checkpoint if one is due. Tells whether it must be finished before the next write. */
  poll(): boolean {
    const length = this.#disk.logLength();
    if (this.#copying) return this.#isCopied || length === "full";
    const { at, hasFailed } = this.#latest;
    const isTooSoon = hasFailed && performance.now() - at < GAP_MS;
    if (!this.#erase?.isDue && (length === "short" || isTooSoon)) return false;
    // A failure can leave the whole log copied. Before 3.51.3, SQLite may lose a write that races a copy of such a log.
    if (hasFailed || length === "full") return true;
    this.#copying = this.#disk.copyAhead().then(() => {
      this.#isCopied = true;
      this.#wake();
    });
    return false;
  }

  /** Nothing else may use the database meanwhile. */
  async finish(): Promise<void> {
    await this.#copying;
    this.#copying = undefined;
    this.#isCopied = false;
    const erases = this.#erase?.isDue === true;
    if (erases) this.#erase = undefined;
    const hasFailed = await this.#disk.checkpoint(erases).then(
      () => false,
      () => true,
    );
    this.#latest = { at: performance.now(), hasFailed };
    if (hasFailed) this.eraseSoon();
  }

  eraseSoon(): void {
    this.#eraseBy(Math.max(performance.now(), this.#latest.at + GAP_MS));
  }

  eraseLater(): void {
    if (!this.#erase) this.#eraseBy(performance.now() + ERASE_MS);
  }

  /** Resolves once no other thread is using the database. */
  async settle(): Promise<void> {
    await this.#copying;
  }

  #eraseBy(at: number): void {
    if (this.#erase && this.#erase.at <= at) return;
    clearTimeout(this.#erase?.timer);
    const timer = setTimeout(() => {
      if (this.#erase) this.#erase.isDue = true;
      this.#wake();
    }, at - performance.now());
    this.#erase = { at, timer: timer.unref(), isDue: false };
  }
}
