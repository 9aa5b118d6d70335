import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Link } from "../../../ui/router.tsx";
import { type Day, dayAt, useNow } from "../../days.ts";
import { allResults, resultOn, roomOn } from "./results.ts";
import { streaksOf } from "./streaks.ts";
import { dateOf, nextWordText, streakLine, verdictOn } from "./wording.ts";
import "./daily.css";

/** Today's word on the home page. */
export function DailyCard(): VNode {
  const now = useNow();
  const today = dayAt(now);
  const result = resultOn(today);
  const isBegun = roomOn(today) !== undefined;
  const results = allResults();
  const streak = streaksOf(results, now).current;
  const invitation = isBegun ? t`Your word is waiting for you.` : t`One word a day, the same for everyone.`;
  return (
    <Link class="daily-card baize" to="/daily">
      <CalendarLeaf day={today} />
      <div>
        <h2>{t`The daily word`}</h2>
        <small>{result ? verdictOn(result) : invitation}</small>{" "}
        {result && <small>{nextWordText(results, now)}</small>}
        {!result && streak > 1 && <small>{streakLine(streak)}</small>}
      </div>
      <span class={result ? "button" : "button primary"}>
        {result ? t`Result` : isBegun ? t`Carry on` : t`Play`}
      </span>
    </Link>
  );
}

/** A date as a leaf from a tear-off calendar. */
export function CalendarLeaf({ day }: { day: Day }): VNode {
  return (
    <span class="calendar-leaf" aria-hidden="true">
      <b>{dateOf(day, { month: "short" })}</b>
      {Number(day.slice(-2))}
    </span>
  );
}
