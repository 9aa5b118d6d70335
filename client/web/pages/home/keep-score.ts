import type { RoomView } from "../../../../shared/protocol/views.ts";
import { resultOf } from "../../games/hangman/daily/result.ts";
import { noteResult, tryOn } from "../../games/hangman/daily/tries.ts";
import { type CpuRecord, readCpuRecord, withMatch } from "../../session/cpu-record.ts";
import { withStorage } from "../../ui/storage.ts";

const KEY = "cpu-record";

export function cpuRecord(): CpuRecord {
  return readCpuRecord(withStorage((storage): unknown => JSON.parse(storage.getItem(KEY) ?? "{}")));
}

/** Adds a finished match to this browser's statistics, once, however often it is seen. */
export function keepScore(token: string, room: RoomView): void {
  const daily = resultOf(room);
  if (!daily) countMatch(room);
  // Someone who has just left the word has no seat, and nor has someone who only watched it.
  else if (room.you !== null || tryOn(daily.day)?.token === token) noteResult(token, daily);
}

function countMatch(room: RoomView): void {
  const before = cpuRecord();
  const after = withMatch(before, room);
  if (after !== before) withStorage((storage) => storage.setItem(KEY, JSON.stringify(after)));
}
