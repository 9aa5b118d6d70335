import { plural, t } from "@lingui/core/macro";
import type { DailyResult } from "../../../../../shared/games/hangman/player-data.ts";
import { MINUTE_MS } from "../../../../../shared/time.ts";
import { linkOrigin } from "../../../session/server.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { type Day, startOf } from "../../days.ts";
import { nextWordAt } from "./streaks.ts";

export function dateOf(day: Day, format: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return startOf(day).toLocaleDateString(pageLanguage, format);
}

export function verdictOn({ solved, misses }: DailyResult): string {
  if (!solved) return t`Not solved this time.`;
  return plural(misses, {
    0: "Solved with no misses!",
    one: "Solved with # miss.",
    other: "Solved with # misses.",
  });
}

export function streakLine(streak: number): string {
  return plural(streak, { one: "# day in a row", other: "# days in a row" });
}

export function nextWordText(results: DailyResult[], now: Date): string {
  const left = Math.ceil((nextWordAt(results, now).getTime() - now.getTime()) / MINUTE_MS);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours > 0 ? t`Next word in ${hours} h ${minutes} min` : t`Next word in ${minutes} min`;
}

/** A result for friends who have yet to play: no letter of the word is in it. */
export function sharedText(result: DailyResult, streak: number): string {
  const date = dateOf(result.date);
  return [
    t`Parlour's daily word, ${date}`,
    result.marks,
    verdictOn(result),
    streak > 1 && `🔥 ${streakLine(streak)}`,
    `${linkOrigin().origin}/daily`,
  ]
    .filter(Boolean)
    .join("\n");
}
