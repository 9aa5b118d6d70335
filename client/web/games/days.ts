import { useEffect, useState } from "preact/hooks";
import { dateAt, hasPassed } from "../../../shared/games/hangman/series/daily.ts";
import { DAY_MS } from "../../../shared/time.ts";

/** A date on the player's own calendar, as in "2026-12-25". Such dates sort as text. */
export type Day = string;

/** The date that this device's calendar shows at a moment. */
export function dayAt(moment: Date): Day {
  return dateAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** Dates are counted in UTC, where no day is longer or shorter than another. */
export function addDays(day: Day, count: number): Day {
  return dateAt(Date.parse(day) + count * DAY_MS);
}

/** The moment at which a date begins on this device. */
export function startOf(day: Day): Date {
  return new Date(`${day}T00:00`);
}

/** How far this device's clock is ahead of UTC at a moment. */
export function hoursEastAt(moment: Date): number {
  return -moment.getTimezoneOffset() / 60;
}

/** Whether a day's word comes too late now to add to a streak. */
export function isPast(day: Day): boolean {
  return hasPassed(day, Date.now(), hoursEastAt(new Date()));
}

const TICK_MS = 1_000;

/** The time by this device, to the second. It is read afresh, since the device may have slept or flown. */
export function useNow(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
