import { t } from "@lingui/core/macro";
import type { Closing } from "../../../../../shared/games/hangman/series/challenges.ts";
import { pageLanguage } from "../../../ui/language.ts";

/** The server numbers the second player with no name as it does any other. */
export function playerCalled({ name }: { name: string }): string {
  return /^(\(\d+\))?$/.test(name) ? `${t`No name`} ${name}`.trim() : name;
}

/** Such as "Fri 8 Jan, 15:00", in the reader's own habit if their browser speaks the page's language. */
export function timeText(time: string): string {
  const locale = navigator.languages.find((each) => each.startsWith(pageLanguage)) ?? pageLanguage;
  return new Date(time).toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** That a challenge is closed, or when it will be. */
export function closingText({ closesAt, isClosed }: Closing): string {
  if (isClosed) return t`This challenge is closed.`;
  const time = closesAt && timeText(closesAt);
  return time ? t`It closes on ${time}.` : "";
}
