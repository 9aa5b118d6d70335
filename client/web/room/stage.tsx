import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../shared/seat.ts";
import { gameUi, type MatchProps, soloOf } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import "./match-page.css";

/** The game on its table, under whatever notice is given. */
export function Stage({ room, session, children }: MatchProps & { children: ComponentChildren }): VNode {
  const ui = gameUi(room.game);
  const isOver = room.status === "finished";
  return (
    <div class="stage baize">
      {children}
      <ui.Stage
        room={room}
        sent={session.sentMoves()}
        upcoming={session.upcomingRound()}
        rounds={session.history.value.rounds}
        outcome={isOver ? <Outcome room={room} /> : null}
      />
      {isOver && room.winner === (room.you ?? room.winner) && room.winner !== "draw" && <Confetti />}
    </div>
  );
}

const CONFETTI_PIECES = 36;

/** How the match ended, as a headline and a line beneath it. */
export function outcomeOf(room: MatchRoom): [string, string] {
  const { winner, ending, view } = room;
  const ui = gameUi(room.game);
  if (ending === "abandoned")
    return [
      t`Match stopped`,
      room.seats.includes(null) || room.closed || room.line || !room.turnSeconds
        ? t`Nobody wins or loses.`
        : t`Nobody moved in time.`,
    ];
  const solo = soloOf(room);
  if (solo) return [solo.headline, ui.endedBy?.(room) ?? solo.detail];
  const isDraw = winner === "draw" || winner === null;
  const [high, low] = isDraw ? view.score : [view.score[winner], view.score[otherSeat(winner)]];
  const score = [ui.endedBy?.(room), t`Final score ${high}–${low}`].filter(Boolean).join(" ");
  if (isDraw) return [t`It's a draw`, score];
  return [headlineFor(room, winner), earlyEnding(room, otherSeat(winner)) ?? score];
}

function headlineFor(room: MatchRoom, winner: Seat): string {
  const name = nameOf(room, winner);
  if (winner === room.you) return t`You win!`;
  return room.you === null ? t`${name} wins!` : t`${name} wins`;
}

function earlyEnding(room: MatchRoom, loser: Seat): string | undefined {
  const name = nameOf(room, loser);
  const isYou = loser === room.you;
  if (room.ending === "resigned") return isYou ? t`You resigned.` : t`${name} resigned.`;
  if (room.ending === "claimed")
    return isYou ? t`You stayed away too long.` : t`${name} stayed away too long.`;
  return room.ending === "left" ? t`${name} left.` : undefined;
}

function Outcome({ room }: { room: MatchRoom }): VNode {
  const [headline, detail] = outcomeOf(room);
  return (
    <div class="outcome">
      <h2>{headline}</h2> {detail}
    </div>
  );
}

/** Scattered by multiples of irrational numbers, which looks random and is the same on every render. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i key={piece} style={{ "--across": (piece * 0.618) % 1, "--lag": (piece * Math.SQRT2) % 1 }} />
      ))}
    </div>
  );
}
