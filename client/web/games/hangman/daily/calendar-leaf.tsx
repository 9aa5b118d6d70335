import type { VNode } from "preact";
import type { Day } from "./days.ts";
import { dateOf } from "./wording.ts";
import "./calendar-leaf.css";

/** A date as a leaf from a tear-off calendar. */
export function CalendarLeaf({ day }: { day: Day }): VNode {
  return (
    <span class="calendar-leaf" aria-hidden="true">
      <b>{dateOf(day, { month: "short" })}</b>
      {Number(day.slice(-2))}
    </span>
  );
}
