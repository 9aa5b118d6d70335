import type { DailyResult } from "../../../../../shared/games/hangman/player-data.ts";
import { addDays, dayAt, hoursEastAt, startOf } from "../../days.ts";

type DayAndZone = Pick<DailyResult, "date" | "hoursEast">;

/** A clock that jumps this far forward has crossed the date line, where a traveller loses a date. */
const DATE_LINE_HOURS = 12;

function follows(earlier: DayAndZone, later: DayAndZone): boolean {
  const lostDays = (later.hoursEast ?? 0) - (earlier.hoursEast ?? 0) >= DATE_LINE_HOURS ? 1 : 0;
  return later.date <= addDays(earlier.date, 1 + lostDays);
}

/** Two devices may each have played a day before they were joined. The result that keeps a streak going is kept. */
export function onePerDay(results: DailyResult[]): DailyResult[] {
  const worth = ({ solved, isLate }: DailyResult): number => Number(solved && !isLate);
  const bestLast = results.toSorted((one, other) => worth(one) - worth(other));
  return [...new Map(bestLast.map((result) => [result.date, result])).values()];
}

/** Words solved on days in a row. The current streak stands for as long as today's word can add to it. */
export function streaksOf(results: DailyResult[], now: Date): { current: number; best: number } {
  let streak = 0;
  let best = 0;
  let last: DailyResult | undefined;
  const inTime = results.filter(({ isLate }) => !isLate);
  for (const result of inTime.toSorted((one, other) => one.date.localeCompare(other.date))) {
    if (last && !follows(last, result)) streak = 0;
    streak = result.solved ? streak + 1 : 0;
    best = Math.max(best, streak);
    last = result;
  }
  const isAlive = last && follows(last, { date: dayAt(now), hoursEast: hoursEastAt(now) });
  return { current: isAlive ? streak : 0, best };
}

/** How many words were solved with no miss, with one, and so on. */
export function spreadOf(results: DailyResult[], attempts: number): number[] {
  return Array.from(
    { length: attempts },
    (_, count) => results.filter(({ solved, misses }) => solved && misses === count).length,
  );
}

/** When a word that the player has not had comes. After a flight west, they may have had tomorrow's. */
export function nextWordAt(results: DailyResult[], now: Date): Date {
  const played = new Set(results.map(({ date }) => date));
  let day = addDays(dayAt(now), 1);
  while (played.has(day)) day = addDays(day, 1);
  return startOf(day);
}
