import { setImmediate as settled } from "node:timers/promises";
import { seededRandom } from "../support/random.ts";

/** Each fault, and the most that its chance can be. A seed draws its own chances, and leaves some faults out. */
export const FAULTS = {
  crash: 0.3,
  droppedConnection: 0.04,
  lostRequest: 0.1,
  repeatedRequest: 0.3,
  lostReply: 0.1,
  lostNotice: 0.3,
  timeOutBeforeStore: 0.02,
  timeOutAfterStore: 0.02,
  lateWrite: 0.1,
  lostBallots: 0.1,
};

/** Time and chance. One event runs at a time, and all that it set going settles before the next. */
export class World {
  /** How often each fault has been injected. */
  injected = Object.fromEntries(Object.keys(FAULTS).map((fault) => [fault, 0]));
  areFaultsPaused = false;
  /** At the end people start nothing new. The only fault is a lost notice, which no chatter now makes up for. */
  isEnding = false;
  /** A resync counts as downtime and restarts a vote, so a short vote is only sure to close once they stop. */
  faultsEndAt = Infinity;
  #now = Date.UTC(2030, 0, 1);
  /** The next to run is last. */
  #events = [];
  #chances = {};

  constructor(seed, scenario) {
    this.scenario = scenario;
    this.random = seededRandom(seed);
    for (const [fault, most] of Object.entries(FAULTS)) {
      this.#chances[fault] = this.chance(0.25) ? 0 : most * this.random();
    }
  }

  now() {
    return this.#now;
  }

  after(waitMs, run) {
    const event = { at: this.#now + waitMs, run };
    this.#events.splice(this.#events.findLastIndex(({ at }) => at > event.at) + 1, 0, event);
    return () => {
      event.run = undefined;
    };
  }

  async runFor(ms) {
    const end = this.#now + ms;
    while (this.#events.at(-1)?.at <= end) {
      const { at, run } = this.#events.pop();
      if (!run) continue;
      this.#now = at;
      await run();
      await settled();
    }
    this.#now = end;
  }

  chance(odds) {
    return this.random() < odds;
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  injects(fault) {
    const isSpared = this.isEnding ? fault !== "lostNotice" : this.areFaultsPaused;
    if (isSpared || this.#now >= this.faultsEndAt || !this.chance(this.#chances[fault])) return false;
    this.injected[fault]++;
    return true;
  }
}
