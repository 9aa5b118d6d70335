import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { gameUi, type MatchProps } from "../session/game-ui.ts";
import { useTitle } from "../ui/hooks.ts";
import { play, type Tune } from "../ui/sound.ts";
import { isAwaited, Prompt, type PromptText, promptFor } from "./prompt.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { outcomeOf, Stage } from "./stage.tsx";

export interface BoardProps extends MatchProps {
  customText?: PromptText | undefined;
  /** At the end of the prompt's line. */
  clock?: ComponentChildren;
}

/** A match without its controls, for a phone or the big screen. `children` lie across the top of the stage. */
export function Board({
  customText,
  clock,
  children,
  ...match
}: BoardProps & { children: ComponentChildren }): VNode {
  return (
    <>
      <h1 class="spoken">{gameUi(match.room.game).title}</h1>
      <Announcer room={match.room} customText={customText} />
      <Scoreboard {...match} />
      <Stage {...match}>{children}</Stage>
      <Prompt {...match} customText={customText}>
        {clock}
      </Prompt>
    </>
  );
}

/** Tells the player what happened and whose turn it is: in a live region, in the tab's title and by sound. */
function Announcer({ room, customText }: Pick<BoardProps, "room" | "customText">): VNode {
  const ui = gameUi(room.game);
  const news = ui.news(room).text;
  const outcome = room.status === "finished" ? outcomeOf(room).join(" ") : "";
  const prompt = customText?.text ?? promptFor(room);
  const call = room.status === "playing" && !customText ? t`Your turn` : prompt;
  useTitle((customText?.isYours ?? isAwaited(room)) ? `● ${call} · ${ui.title}` : ui.title);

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
  const ui = gameUi(room.game);
  const { text, tune } = ui.news(room);
  if (tune && before && text !== ui.news(before).text) return tune;
  const isNewlyAwaited = isAwaited(room) && !(before && isAwaited(before) && before.turn === room.turn);
  return isNewlyAwaited ? "turn" : undefined;
}
