import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { PastRound, RoomView } from "../../../shared/protocol/views.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { gameUi } from "../session/game-ui.ts";
import { lazy } from "../ui/lazy.tsx";
import { Chat } from "./chat.tsx";
import { Reactions } from "./reactions.tsx";

const Renamed = lazy(async () => (await import("./renamed.tsx")).Renamed);
const Evening = lazy(async () => (await import("./evening.tsx")).Evening);

/** Whether the viewer is playing a person in a private room, which is where there can be chat. */
export function canChat({ you, seats, public: isPublic }: RoomView): boolean {
  return you !== null && !isPublic && !seats.some((seat) => seat?.bot || seat?.crowd);
}

/** What goes with a match: talk, and the record. It is beside the match or, on a phone, below it. */
export function Aside({
  rounds,
  children,
  ...props
}: MatchProps & { rounds: PastRound[]; children: ComponentChildren }): VNode {
  const { room, session } = props;
  const ui = gameUi(room.game);
  const isSolo = ui.solo?.(room, rounds) !== undefined;
  // The history can be a match ahead of the stage.
  const matches = session.history.value.matches.filter(
    ({ match }) => match < room.match || room.status === "finished",
  );
  // A solo game's own record already lists its earlier matches.
  const hasEvening = matches.some(({ match, game }) => (isSolo ? game !== room.game : match < room.match));
  return (
    <div class="aside stack">
      {room.renamed && <Renamed {...props} />}
      {!isSolo && !room.closed && <Reactions {...props} />}
      {children}
      {canChat(room) &&
        (room.chat === false ? <p class="note">{t`The chat is turned off.`}</p> : <Chat {...props} />)}
      <div class="stack">
        <ui.Record room={room} rounds={rounds} />
        {hasEvening && <Evening {...props} matches={matches} />}
      </div>
    </div>
  );
}
