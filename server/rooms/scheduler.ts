import { LATE_MS } from "../../shared/room/timers.ts";
import { UnreadableRoom } from "./document.ts";
import type { Resources } from "./resources.ts";

/** The longest between looks at the store, where another node may have left a wake-up time. */
const POLL_MS = 1_000;

/** How many rooms are taken from the store at a time, and how many may be waking at once. */
const BATCH = 8;
const MOST_WAKING = 100;

const SWEEP_RECORDS_MS = 60_000;

/** A retry comes late enough to count as downtime, and so forfeits nobody. */
const BACK_OFF_MS = { failed: LATE_MS + 1_000, unreadable: 60 * 60_000 };

type Wake = (code: string) => Promise<void>;

/** Wakes rooms at their stored times, with one timer for all of them. It sweeps expired records away too. */
export class Scheduler {
  readonly #resources: Resources;
  readonly #wake: Wake;
  /** Taken from the store, and waiting their turn. */
  #due: string[] = [];
  readonly #waking = new Map<string, Promise<void>>();
  #nextAt = Infinity;
  #sweptAt = -Infinity;
  #cancel: (() => void) | undefined;
  #pass: Promise<void> | undefined;
  #running = false;

  constructor(resources: Resources, wake: Wake) {
    this.#resources = resources;
    this.#wake = wake;
  }

  start(): void {
    this.#running = true;
    this.#nextAt = this.#resources.clock.now();
    this.#arm();
  }

  /** Makes sure of a look at the store by this time. */
  expect(at: number): void {
    if (at >= this.#nextAt) return;
    this.#nextAt = at;
    this.#arm();
  }

  async stop(): Promise<void> {
    this.#running = false;
    this.#cancel?.();
    await this.#pass;
    await Promise.all(this.#waking.values());
  }

  #arm(): void {
    if (!this.#running || this.#pass) return;
    const { clock, log } = this.#resources;
    this.#cancel?.();
    const waitMs = this.#due.length > 0 ? 0 : Math.min(this.#nextAt - clock.now(), POLL_MS);
    this.#cancel = clock.after(Math.max(0, waitMs), () => {
      this.#pass = this.#wakeNext()
        .catch((err: unknown) => log.warn({ err }, "Rooms could not be woken"))
        .finally(() => {
          this.#pass = undefined;
          this.#arm();
        });
    });
  }

  /** One room at a time, so that people's moves get in between bots'. None is waited for, since it may be slow. */
  async #wakeNext(): Promise<void> {
    if (this.#due.length === 0) await this.#takeDue();
    const code = this.#due.shift();
    if (code === undefined) return;
    const waking = this.#wake(code).catch((error: unknown) => this.#backOff(code, error));
    this.#waking.set(
      code,
      waking.finally(() => this.#woken(code)),
    );
  }

  #woken(code: string): void {
    if (this.#waking.size === MOST_WAKING) this.expect(this.#resources.clock.now());
    this.#waking.delete(code);
  }

  async #takeDue(): Promise<void> {
    const { store, clock } = this.#resources;
    this.#nextAt = clock.now() + POLL_MS;
    if (this.#waking.size >= MOST_WAKING) return;
    // A room may stay due until it has been woken.
    const limit = BATCH + this.#waking.size;
    const { codes, nextAt } = await store.takeDue(clock.now(), limit);
    this.#due = codes.filter((code) => !this.#waking.has(code));
    this.expect(codes.length === limit ? clock.now() : (nextAt ?? Infinity));
    if (Math.abs(clock.now() - this.#sweptAt) < SWEEP_RECORDS_MS) return;
    this.#sweptAt = clock.now();
    await store.records.sweep(clock.now());
  }

  /** Without this, rooms that cannot be woken would fill every batch. */
  async #backOff(code: string, err: unknown): Promise<void> {
    const { store, clock, log } = this.#resources;
    log.error({ err, code }, "A room could not be woken");
    const waitMs = BACK_OFF_MS[err instanceof UnreadableRoom ? "unreadable" : "failed"];
    // If this fails too, the room is still due at the next look.
    await store.postpone(code, clock.now() + waitMs).catch(() => {});
  }
}
