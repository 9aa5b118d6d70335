/** A clock that moves only when told to. */
export class ManualClock {
  #now;
  #timers = new Set();

  constructor(now = Date.now()) {
    this.#now = now;
  }

  now() {
    return this.#now;
  }

  after(waitMs, callback) {
    const timer = { at: this.#now + waitMs, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  hasTimerAt(time) {
    return [...this.#timers].some(({ at }) => at === time);
  }

  /** Jumps ahead, and fires the timers that have come due. */
  advance(ms) {
    this.#now += ms;
    for (const timer of [...this.#timers].sort((one, other) => one.at - other.at)) {
      if (timer.at <= this.#now && this.#timers.delete(timer)) timer.callback();
    }
  }
}

/** The real clock, which can also be put forward. */
export class SkippingClock {
  #skippedMs = 0;

  now() {
    return Date.now() + this.#skippedMs;
  }

  after(waitMs, callback) {
    const timer = setTimeout(callback, waitMs);
    return () => clearTimeout(timer);
  }

  skip(ms) {
    this.#skippedMs += ms;
  }
}
