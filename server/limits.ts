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

export interface Quotas {
  requestsPerSocket: Rate;
  roomsPerSocket: number;
  socketsPerPlayer: number;
  socketsPerAddress: number;
  /** Counted before a token is seen, so it is set at more than a node could serve. */
  handshakes: Allowances;
  connects: Quota;
  rooms: Quota;
  /** Challenges and daily words begun. Apart from `rooms`, so that a pupil who spends those stops no homework. */
  seriesBegun: Quota;
  wrongCodes: Quota;
  /** Apart from `wrongCodes`, which a pass or a place in the challenge gets past. */
  wrongPickUps: Quota;
  /** Word lists and challenges stored. */
  uploads: Quota;
  /** Files read, stored or not, in units of `READING_UNIT_BYTES`. */
  readings: Quota;
  /** Players whom the server starts to keep, and the lists that players save. */
  newPlayers: Quota;
  newLists: Quota;
  /** Requests under `/api/me`, counted by device. A large one costs more. */
  me: Allowances;
  /** What a challenge's key may spend on results and corrections. It is counted by code, so no neighbour shares it. */
  owners: Allowances;
}

export const READING_UNIT_BYTES = 10 * 1024;

/** One node's limits for each socket, player and address. Those for an address leave room for a class of 300. */
export function createQuotas(scale: number): Quotas {
  const scaled = (count: number): number => Math.ceil(count * scale);
  const rate = (points: number, seconds: number): Rate => ({ points: scaled(points), seconds });
  const quota = (perPlayer: number, perAddress: number, seconds: number): Quota =>
    new Quota(rate(perPlayer, seconds), rate(perAddress, seconds));
  return {
    requestsPerSocket: rate(200, 5),
    roomsPerSocket: scaled(100),
    socketsPerPlayer: scaled(750),
    socketsPerAddress: scaled(1_500),
    handshakes: new Allowances({ points: Math.max(10_000, scaled(10_000)), seconds: 10 }),
    connects: quota(3_000, 6_000, MINUTE),
    rooms: quota(500, 2_000, HOUR),
    seriesBegun: quota(250, 5_000, HOUR),
    wrongCodes: quota(50, 1_000, MINUTE),
    wrongPickUps: quota(20, 200, MINUTE),
    uploads: quota(120, 600, HOUR),
    readings: quota(2_000, 6_000, MINUTE),
    newPlayers: quota(500, 3_000, HOUR),
    newLists: quota(600, 2_000, HOUR),
    me: new Allowances(rate(1_200, MINUTE)),
    owners: new Allowances(rate(2_000, MINUTE)),
  };
}
