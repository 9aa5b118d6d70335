import { t } from "@lingui/core/macro";
import type { Closing } from "../../../../../shared/protocol/challenges.ts";
import { pageLanguage } from "../../../ui/language.ts";

/** The server numbers the second player with no name as it does any other. */
export function playerCalled({ name }: { name: string }): string {
  return /^(\(\d+\))?$/.test(name) ? `${t`No name`} ${name}`.trim() : name;
}

/** In two halves, which are easier to copy. */
export function spacedPickUp(pickUp: string): string {
  return `${pickUp.slice(0, 4)} ${pickUp.slice(4)}`;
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

/** When an open challenge will close, if it will. */
export function closingText({ closesAt, isClosed }: Closing): string {
  const time = closesAt && !isClosed && timeText(closesAt);
  return time ? t`It closes on ${time}.` : "";
}
