import { t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { hasCrowd } from "../../roles.ts";

/** Whether the room is still waiting for its first guest. The crowd's match starts before anyone has come. */
export function isGathering(room: RoomView): boolean {
  const { status, spectators, view } = room;
  return hasCrowd(room) ? status === "playing" && spectators === 0 && !view?.last : status === "waiting";
}

/** How this group plays, in a sentence or two. */
export function groupRules({ line }: RoomView): string {
  return line
    ? t`The winner stays on. After a draw, whoever has been playing longer goes to the back of the line.`
    : t`Everyone votes on their own phone, and the crowd plays the move with the most votes.`;
}
