import { HOUR_MS } from "../../../time.ts";

/** The hours from UTC of the world's last clock, of UTC, and of the world's first. */
const ZONES = [-12, 0, 14];

/** The date in UTC, such as "2026-12-25". */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The two or three dates that are today somewhere on Earth, earliest first. */
export function datesInProgress(now: number): string[] {
  return [...new Set(ZONES.map((hours) => dateAt(now + hours * HOUR_MS)))];
}

/** A word that was begun before midnight may be finished for this long after it. */
const GRACE_MS = 3 * HOUR_MS;

/** Whether a date has passed in the player's time zone or, if that is not known, everywhere. */
export function hasPassed(date: string, now: number, hoursEast = Math.min(...ZONES)): boolean {
  return dateAt(now + hoursEast * HOUR_MS - GRACE_MS) > date;
}
