import { useEffect, useState } from "preact/hooks";

/** A date on the player's own calendar, as in "2026-12-25". Such dates sort as text. */
export type Day = string;

const DAY_MS = 24 * 60 * 60 * 1000;

/** The date that this device's calendar shows at a moment. */
export function dayAt(moment: Date): Day {
  return format(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** Dates are counted in UTC, where no day is longer or shorter than another. */
export function addDays(day: Day, count: number): Day {
  return format(Date.parse(day) + count * DAY_MS);
}

/** The moment at which a date begins on this device. */
export function startOf(day: Day): Date {
  return new Date(`${day}T00:00`);
}

/** How far this device's clock is ahead of UTC at a moment. */
export function hoursEastAt(moment: Date): number {
  return -moment.getTimezoneOffset() / 60;
}

function format(utcMs: number): Day {
  return new Date(utcMs).toISOString().slice(0, "YYYY-MM-DD".length);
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
