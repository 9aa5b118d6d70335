import type { RoomView } from "../../../shared/protocol/views.ts";
import { withStorage } from "../app/storage.ts";
import { type CpuRecord, readCpuRecord, withMatch } from "./cpu-record.ts";

const KEY = "cpu-record";

export function cpuRecord(): CpuRecord {
  return readCpuRecord(withStorage((storage): unknown => JSON.parse(storage.getItem(KEY) ?? "{}")));
}

/** Adds a finished match to this browser's statistics, once, however often it is seen. */
export function keepScore(room: RoomView): void {
  const before = cpuRecord();
  const after = withMatch(before, room);
  if (after !== before) withStorage((storage) => storage.setItem(KEY, JSON.stringify(after)));
}
