import { RateLimiterMemory } from "rate-limiter-flexible";

/** Bounds that do not depend on `--rate-scale`. */
export const LIMITS = {
  /** Unsent to one socket. */
  backlogBytes: 1024 * 1024,
  followersPerRoom: 10_000,
  jobsPerRoom: 20_000,
  spectatorReactionsPerSecond: 5,
  storedLists: 5_000,
};

/** At most `points` in each window of `duration` seconds. Those for an address leave room for a class of 300. */
const RATES = {
  requestsPerSocket: { points: 200, duration: 5 },
  connectsPerAddress: { points: 6_000, duration: 60 },
  roomsPerAddress: { points: 2_000, duration: 3_600 },
  wrongCodesPerAddress: { points: 1_000, duration: 60 },
  uploadsPerAddress: { points: 120, duration: 3_600 },
  previewsPerAddress: { points: 300, duration: 60 },
};

const CAPS = { socketsPerAddress: 1_500, roomsPerSocket: 100 };

class Rate {
  readonly #limiter: RateLimiterMemory;

  constructor({ points, duration }: { points: number; duration: number }, scale: number) {
    this.#limiter = new RateLimiterMemory({ points: Math.ceil(points * scale), duration, keyPrefix: "" });
  }

  /** Counts one more, and tells whether that is within the limit. */
  async allows(key: string): Promise<boolean> {
    return (await this.#limiter.penalty(key)).consumedPoints <= this.#limiter.points;
  }

  async isSpent(key: string): Promise<boolean> {
    const used = await this.#limiter.get(key);
    return used !== null && used.remainingPoints === 0 && used.msBeforeNext > 0;
  }
}

export type Quotas = Record<keyof typeof RATES, Rate> & typeof CAPS;

/** One node's limits for each socket and address. */
export function createQuotas(scale: number): Quotas {
  return {
    requestsPerSocket: new Rate(RATES.requestsPerSocket, scale),
    connectsPerAddress: new Rate(RATES.connectsPerAddress, scale),
    roomsPerAddress: new Rate(RATES.roomsPerAddress, scale),
    wrongCodesPerAddress: new Rate(RATES.wrongCodesPerAddress, scale),
    uploadsPerAddress: new Rate(RATES.uploadsPerAddress, scale),
    previewsPerAddress: new Rate(RATES.previewsPerAddress, scale),
    socketsPerAddress: Math.ceil(CAPS.socketsPerAddress * scale),
    roomsPerSocket: Math.ceil(CAPS.roomsPerSocket * scale),
  };
}
