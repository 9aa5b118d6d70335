import type { RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";

type Outcome = "won" | "lost" | "drawn";

/** It is stored in one piece, so that two tabs which see a match end write the same thing. */
export interface CpuRecord {
  /** Matches by game, level and outcome, as in "rps hard won". */
  totals: Record<string, number>;
  /** The latest match that was counted in each room, the newest room last. */
  counted: string[];
}

/** Far more than anyone opens in the week that an idle room lasts. */
const ROOMS_REMEMBERED = 1_000;

/** Whatever of a stored record is sound. */
export function readCpuRecord(stored: unknown): CpuRecord {
  const { totals, counted }: Record<string, unknown> = Object(stored);
  return {
    totals: Object.fromEntries(Object.entries<number>(Object(totals)).filter(([, n]) => Number.isInteger(n))),
    counted: Array.isArray(counted) ? counted.map(String) : [],
  };
}

export function totalOf(record: CpuRecord, game: string, level: string, outcome: Outcome): number {
  return record.totals[`${game} ${level} ${outcome}`] ?? 0;
}

/** The record with this room's match in it, if that was against the CPU, is over, and is not in it yet. */
export function withMatch(record: CpuRecord, room: RoomView): CpuRecord {
  const { code, game, you, winner, seats, sitting, match } = room;
  const level = you !== null && seats[otherSeat(you)]?.bot;
  const id = `${code} ${sitting} ${match}`;
  if (!level || winner === null || record.counted.includes(id)) return record;
  const outcome = winner === "draw" ? "drawn" : winner === you ? "won" : "lost";
  return {
    totals: { ...record.totals, [`${game} ${level} ${outcome}`]: totalOf(record, game, level, outcome) + 1 },
    counted: [...record.counted.filter((other) => !other.startsWith(code)), id].slice(-ROOMS_REMEMBERED),
  };
}
