import type { RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { isNumber, isRecord, isString, listOf } from "../../shapes.ts";
import { readStored, store } from "../ui/storage.ts";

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
  const { totals, counted } = isRecord(stored) ? stored : {};
  const counts = Object.entries(isRecord(totals) ? totals : {}).flatMap(([key, count]) =>
    isNumber(count) ? [[key, count]] : [],
  );
  return { totals: Object.fromEntries(counts), counted: listOf(isString)(counted) ? counted : [] };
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

const KEY = "cpu-record";

export function cpuRecord(): CpuRecord {
  return readCpuRecord(readStored(KEY, isRecord));
}

/** Adds a finished match to the record, once, however often it is seen. */
export function keepScore(room: RoomView): void {
  const before = cpuRecord();
  const after = withMatch(before, room);
  if (after !== before) store(KEY, after);
}
