import type { LastingRecord } from "../../game.ts";
import type { FinishedWord, HangmanOptions } from "../state.ts";

const HOUR_MS = 60 * 60 * 1_000;
export const DAY_MS = 24 * HOUR_MS;

/** The hours from UTC of the world's last clock, of UTC, and of the world's first. */
const ZONES = [-12, 0, 14];

/** Longer than any date is in progress. */
const TRY_LIFE_MS = 3 * DAY_MS;

/** The date in UTC, such as "2026-12-25". */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The two or three dates that are today somewhere on Earth, earliest first. */
export function datesInProgress(now: number): string[] {
  return [...new Set(ZONES.map((hours) => dateAt(now + hours * HOUR_MS)))];
}

/** The collection of the tickets that have had their try at a date's word. */
export function triesOn(date: string): string {
  return `daily-tries:${date}`;
}

/** Notes that a daily word has had its try, since leaving deletes the room that would show it. */
export function dailyRecords(
  { daily, ticket }: HangmanOptions,
  { solved }: FinishedWord,
): LastingRecord[] | undefined {
  if (daily === undefined || ticket === undefined) return undefined;
  return [{ collection: triesOn(daily), key: ticket, value: { solved }, lifeMs: TRY_LIFE_MS }];
}
