import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { useTitle } from "../app/hooks.ts";
import { play, type Tune } from "../app/sound.ts";
import { faceOf } from "../games/registry.ts";
import { outcomeOf } from "./outcome.tsx";
import { isAwaited, promptFor } from "./prompt.tsx";

/** Tells the player what happened and whose turn it is: in a live region, in the tab's title and by sound. */
export function Announcer({ room }: { room: MatchRoom }): VNode {
  const face = faceOf(room.game);
  const news = face.news(room).text;
  const outcome = room.status === "finished" ? outcomeOf(room).join(" ") : "";
  useTitle(
    isAwaited(room)
      ? `● ${room.status === "playing" ? t`Your turn` : promptFor(room)} · ${face.title}`
      : face.title,
  );

  const heard = useRef<MatchRoom | null>(null);
  useEffect(() => {
    const tune = tuneFor(heard.current, room);
    heard.current = room;
    if (tune) play(tune);
  }, [room]);

  return (
    <p class="spoken" role="status" aria-label="What is happening">
      {`${news} ${outcome} ${promptFor(room)}`}
    </p>
  );
}

function tuneFor(before: MatchRoom | null, room: MatchRoom): Tune | undefined {
  if (room.you === null) return undefined;
  if (before?.status === "playing" && room.status === "finished")
    return room.winner === "draw" ? undefined : room.winner === room.you ? "won" : "lost";
  const face = faceOf(room.game);
  const { text, tune } = face.news(room);
  if (tune && before && text !== face.news(before).text) return tune;
  const isNewlyAwaited = isAwaited(room) && !(before && isAwaited(before) && before.turn === room.turn);
  return isNewlyAwaited ? "turn" : undefined;
}
