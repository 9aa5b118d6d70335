/** Time, passed in so that a test can run a week in a moment. */
export interface Clock {
  now(): number;
  /** Calls back once after a wait. Returns the function that cancels this. */
  after(waitMs: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  after(waitMs, callback) {
    const timer = setTimeout(callback, waitMs);
    return () => clearTimeout(timer);
  },
};
