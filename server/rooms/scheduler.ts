import { LATE_MS } from "../../shared/room/timers.ts";
import { UnreadableRoom } from "./document.ts";
import type { Resources } from "./resources.ts";

/** The longest between looks at the store, where another node may have left a wake-up time. */
const POLL_MS = 1_000;

/** Few enough that a crowd of bots leaves gaps for people's moves. */
const BATCH = 4;

const SWEEP_RECORDS_MS = 60_000;

/** A retry comes late enough to count as downtime, and so forfeits nobody. */
const BACK_OFF_MS = { failed: LATE_MS + 1_000, unreadable: 60 * 60_000 };

interface Sleepers {
  checkClock(): void;
  wake(code: string): Promise<void>;
}

/** Wakes rooms at their stored times, with one timer for all of them. It sweeps expired records away too. */
export class Scheduler {
  readonly #resources: Resources;
  readonly #rooms: Sleepers;
  #nextAt = Infinity;
  #sweptAt = -Infinity;
  #cancel: (() => void) | undefined;
  #pass: Promise<void> | undefined;
  #running = false;

  constructor(resources: Resources, rooms: Sleepers) {
    this.#resources = resources;
    this.#rooms = rooms;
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
  }

  #arm(): void {
    if (!this.#running || this.#pass) return;
    const { clock, log } = this.#resources;
    this.#cancel?.();
    this.#cancel = clock.after(Math.max(0, Math.min(this.#nextAt - clock.now(), POLL_MS)), () => {
      this.#nextAt = clock.now() + POLL_MS;
      this.#pass = this.#wakeDue()
        .catch((err: unknown) => log.warn({ err }, "Rooms could not be woken"))
        .finally(() => {
          this.#pass = undefined;
          this.#arm();
        });
    });
  }

  async #wakeDue(): Promise<void> {
    const { store, clock } = this.#resources;
    this.#rooms.checkClock();
    const { codes, nextAt } = await store.takeDue(clock.now(), BATCH);
    await Promise.all(
      codes.map((code) => this.#rooms.wake(code).catch((error: unknown) => this.#backOff(code, error))),
    );
    this.expect(codes.length === BATCH ? clock.now() : (nextAt ?? Infinity));
    if (Math.abs(clock.now() - this.#sweptAt) < SWEEP_RECORDS_MS) return;
    this.#sweptAt = clock.now();
    await store.records.sweep(clock.now());
  }

  /** Without this, rooms that cannot be woken would fill every batch. */
  async #backOff(code: string, err: unknown): Promise<void> {
    const { store, clock, log } = this.#resources;
    log.error({ err, code }, "A room could not be woken");
    await store.postpone(
      code,
      clock.now() + BACK_OFF_MS[err instanceof UnreadableRoom ? "unreadable" : "failed"],
    );
  }
}
