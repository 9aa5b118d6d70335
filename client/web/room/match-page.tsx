import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MatchProps } from "../games/face.ts";
import { faceOf } from "../games/registry.ts";
import { Absence } from "./absence.tsx";
import { Afterwards } from "./afterwards.tsx";
import { Announcer } from "./announcer.tsx";
import { Chat } from "./chat.tsx";
import type { Seating } from "./join-form.tsx";
import { Confetti, Outcome } from "./outcome.tsx";
import { Prompt } from "./prompt.tsx";
import { Reactions } from "./reactions.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { BrokenSeal } from "./seal.tsx";
import { Unread } from "./unread.tsx";
import "./match-page.css";

/** A match, as a player or a spectator sees it. */
export function MatchPage({ room, session, seating }: MatchProps & { seating: Seating }): VNode {
  const face = faceOf(room.game);
  const props = { room, session };
  const shown = { room, sent: session.sentMoves(), upcoming: session.upcomingRound() };
  const isOver = room.status === "finished";
  // The history can be a round ahead of the stage.
  const rounds = session.history.value.rounds.filter(({ round }) => round.turn < room.turn);
  const hasChat = room.you !== null && !room.public && !room.seats.some((seat) => seat?.bot);
  // The button that started this match may have been far down the page.
  useLayoutEffect(() => void scrollTo(0, 0), [room.sitting, room.match]);
  return (
    <main class="room">
      <h1 class="spoken">{face.title}</h1>
      <Announcer room={room} />
      {session.sealBroken.value && <BrokenSeal />}
      <div class="match">
        <Scoreboard {...props} />
        <div class="stage baize">
          {room.claimInMs !== undefined && room.you !== null && <Absence {...props} />}
          <face.Stage {...shown} outcome={isOver ? <Outcome room={room} /> : null} />
          {isOver && room.winner === (room.you ?? room.winner) && room.winner !== "draw" && <Confetti />}
        </div>
        <Prompt {...props}>{hasChat && <Unread {...props} />}</Prompt>
        <section class="controls" aria-label={t`Your controls`} data-resting-place>
          {isOver ? (
            <Afterwards {...props} rounds={rounds} seating={seating} />
          ) : (
            <face.Controls
              {...shown}
              session={session}
              play={(move) => session.play(move)}
              isResting={session.beat.value !== "ready"}
            />
          )}
        </section>
      </div>
      <div class="aside stack">
        {!face.solo?.(room, rounds) && <Reactions {...props} />}
        {hasChat && <Chat {...props} />}
        <div id="record" class="stack">
          <face.Record room={room} rounds={rounds} />
        </div>
      </div>
    </main>
  );
}
