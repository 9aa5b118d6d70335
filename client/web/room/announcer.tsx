import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { faceOf } from "../games/registry.ts";
import { useTitle } from "../ui/hooks.ts";
import { play, type Tune } from "../ui/sound.ts";
import { outcomeOf } from "./outcome.tsx";
import { type Cue, isAwaited, promptFor } from "./prompt.tsx";

/** Tells the player what happened and whose turn it is: in a live region, in the tab's title and by sound. */
export function Announcer({ room, cue }: { room: MatchRoom; cue?: Cue | undefined }): VNode {
  const face = faceOf(room.game);
  const news = face.news(room).text;
  const outcome = room.status === "finished" ? outcomeOf(room).join(" ") : "";
  const prompt = cue?.text ?? promptFor(room);
  const call = room.status === "playing" && !cue ? t`Your turn` : prompt;
  useTitle((cue?.isYours ?? isAwaited(room)) ? `● ${call} · ${face.title}` : face.title);

  const heard = useRef<MatchRoom | null>(null);
  useEffect(() => {
    const tune = tuneFor(heard.current, room);
    heard.current = room;
    if (tune) play(tune);
  }, [room]);

  return (
    <p class="spoken" role="status" aria-label={t`What is happening`}>
      {`${news} ${outcome} ${prompt}`}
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
