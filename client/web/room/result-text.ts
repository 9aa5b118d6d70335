import type { MatchRoom, PastRound } from "../../../shared/protocol/views.ts";
import { faceOf } from "../games/registry.ts";
import { nameOf, scoreLine, sidesOf } from "../session/wording.ts";
import { outcomeOf } from "./outcome.tsx";
import { startLink } from "./start/start-link.ts";

/** The match in a few lines, worded for someone who was not there, with a link to a game of their own. */
export function resultText(room: MatchRoom, rounds: PastRound[]): string {
  const face = faceOf(room.game);
  const [near, far] = sidesOf(room).map((seat) => nameOf(room, seat));
  const [headline, detail] = outcomeOf({ ...room, you: null });
  const isScored = face.solo?.(room, rounds) === undefined;
  return [
    `Parlour: ${face.title}`,
    isScored && `${near} ${scoreLine(room, room.view.score)} ${far}`,
    ...face.recap(room, rounds),
    isScored && room.ending === "played" ? headline : `${headline} (${detail})`,
    startLink(room.game),
  ]
    .filter(Boolean)
    .join("\n");
}
