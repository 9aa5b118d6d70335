import { plural, t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";

/** How this group plays, in a sentence or two. */
export function groupRules({ line }: RoomView): string {
  return line
    ? t`The winner stays on. After a draw, whoever has been playing longer goes to the back of the line.`
    : t`Everyone votes on their own phone, and the crowd plays the move with the most votes.`;
}

/** How many are watching, which in a crowd is how many can vote. */
export function headcount({ spectators }: RoomView): string {
  return plural(spectators, {
    0: "Nobody is here yet.",
    one: "# person is here.",
    other: "# people are here.",
  });
}

/** Ends a list that has been cut short. */
export function andMore(more: number): string {
  return plural(more, { one: "and # more", other: "and # more" });
}
