/** Time, passed in so that a test can run a week in a moment. */
export interface Clock {
  now(): number;
  /** Calls back once after a wait. Returns the function that cancels this. */
  after(waitMs: number, callback: () => void): () => void;
  /** Whether the process has stalled, or the time has been set, since this was last asked. Ask every second. */
  hasJumped?(): boolean;
}

const JUMP_MS = { forward: 4_000, back: 1_000 };

export function systemClock(): Clock {
  let askedAt = Date.now();
  return {
    now: () => Date.now(),

    after(waitMs, callback) {
      let immediate: NodeJS.Immediate | undefined;
      // Sockets are read before an immediate runs, so a move that came during a stall gets in before its deadline.
      const soon = (): void => {
        immediate = setImmediate(callback);
      };
      const timer = waitMs > 0 ? setTimeout(soon, waitMs) : void soon();
      return () => {
        clearTimeout(timer);
        clearImmediate(immediate);
      };
    },

    hasJumped() {
      const passedMs = Date.now() - askedAt;
      askedAt += passedMs;
      return passedMs > JUMP_MS.forward || passedMs < -JUMP_MS.back;
    },
  };
}

/** A timer that cannot be running twice. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  /** Does nothing if it is set already. */
  set(waitMs: number): void {
    this.#cancel ??= this.#clock.after(waitMs, () => {
      this.#cancel = undefined;
      this.#ring();
    });
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
