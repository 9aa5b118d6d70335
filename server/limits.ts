import { Allowances, Quota, type Rate } from "./quota.ts";

/** Bounds that do not depend on `--rate-scale`. */
export const LIMITS = {
  /** Unsent to one socket. */
  backlogBytes: 1024 * 1024,
  followersPerRoom: 10_000,
  jobsPerRoom: 20_000,
  reactionsPerSocket: { points: 10, seconds: 2 },
  /** Beyond an address's limits, for players who have a place. The total keeps one address from taking all memory. */
  reservedSockets: { perPlayer: 4, perAddress: 10_000 },
  storedListBytes: 256 * 1024 * 1024,
};

const [MINUTE, HOUR] = [60, 3_600];

export type Quotas = ReturnType<typeof createQuotas>;

export const READING_UNIT_BYTES = 10 * 1024;

/** One node's limits for each socket, player and address. Those for an address leave room for a class of 300. */
export function createQuotas(scale: number) {
  const scaled = (count: number): number => Math.ceil(count * scale);
  const rate = (points: number, seconds: number): Rate => ({ points: scaled(points), seconds });
  const quota = (perPlayer: number, perAddress: number, seconds: number): Quota =>
    new Quota(rate(perPlayer, seconds), rate(perAddress, seconds));
  return {
    requestsPerSocket: rate(200, 5),
    roomsPerSocket: scaled(100),
    socketsPerPlayer: scaled(750),
    socketsPerAddress: scaled(1_500),
    /** Counted before a token is seen, so it is set at more than a node could serve. */
    handshakes: new Allowances({ points: Math.max(10_000, scaled(10_000)), seconds: 10 }),
    connects: quota(3_000, 6_000, MINUTE),
    rooms: quota(500, 2_000, HOUR),
    /** Challenges and daily words begun. Apart from `rooms`, so that a pupil who spends those stops no homework. */
    seriesBegun: quota(250, 5_000, HOUR),
    wrongCodes: quota(50, 1_000, MINUTE),
    /** Apart from `wrongCodes`, which a pass or a place in the challenge gets past. */
    wrongPickUps: quota(20, 200, MINUTE),
    /** Word lists and challenges stored. */
    uploads: quota(120, 600, HOUR),
    /** Files read, stored or not, in units of `READING_UNIT_BYTES`. */
    readings: quota(2_000, 6_000, MINUTE),
    /** Players whom the server starts to keep, and the lists that players save. */
    newPlayers: quota(500, 3_000, HOUR),
    newLists: quota(600, 2_000, HOUR),
    /** Requests under `/api/me`, counted by device. A large one costs more. */
    me: new Allowances(rate(1_200, MINUTE)),
    /** What a challenge's key may spend on results and corrections. It is counted by code, so no neighbour shares it. */
    owners: new Allowances(rate(2_000, MINUTE)),
  };
}
