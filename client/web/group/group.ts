import { plural, t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { hasCrowd } from "../../roles.ts";
import { nameFor } from "../session/wording.ts";

/** How this group plays, in a sentence or two. */
export function groupRules({ line }: RoomView): string {
  return line
    ? t`The winner stays on. After a draw, whoever has been playing longer goes to the back of the line.`
    : t`Everyone votes on their own phone, and the crowd plays the move with the most votes.`;
}

/** A group's host: whoever plays the crowd, or the line's owner, seated or not. */
export function hostOf(room: RoomView): { name: string; isAway: boolean } | undefined {
  const { seats, line = [], ownerId } = room;
  const isTheHost = (person: { id?: string | undefined; crowd?: true | undefined }): boolean =>
    hasCrowd(room) ? !person.crowd : ownerId !== undefined && person.id === ownerId;
  const host = [...seats, ...line].find((person) => person && isTheHost(person));
  return host ? { name: nameFor(host), isAway: !host.online && !room.closed } : undefined;
}

/** How many are watching, which in a crowd is how many can vote. */
export function headcount({ spectators }: RoomView): string {
  return plural(spectators, {
    0: "Nobody is here yet.",
    one: "# person is here.",
    other: "# people are here.",
  });
}
