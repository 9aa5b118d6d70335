import type { ComponentChildren, VNode } from "preact";
import { faceOf } from "../games/registry.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { Confetti, Outcome } from "./outcome.tsx";

/** The game on its table, under whatever notice is given. */
export function Stage({ room, session, children }: MatchProps & { children: ComponentChildren }): VNode {
  const face = faceOf(room.game);
  const isOver = room.status === "finished";
  return (
    <div class="stage baize">
      {children}
      <face.Stage
        room={room}
        sent={session.sentMoves()}
        upcoming={session.upcomingRound()}
        outcome={isOver ? <Outcome room={room} /> : null}
      />
      {isOver && room.winner === (room.you ?? room.winner) && room.winner !== "draw" && <Confetti />}
    </div>
  );
}
