import type { VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { nameOf, scoreLine, who, wins } from "../app/wording.ts";
import { faceOf } from "../games/registry.ts";
import "./outcome.css";

const CONFETTI_PIECES = 36;

/** How the match ended, as a headline and a line beneath it. */
export function outcomeOf(room: MatchRoom): [string, string] {
  const { winner, ending, you, view } = room;
  if (ending === "abandoned") return ["Match stopped", "Nobody moved in time."];
  if (winner === "draw" || winner === null) return ["It's a draw", scoreLine(room, view.score)];
  const loser = otherSeat(winner);
  const headline = `${wins(room, winner)}${winner === (you ?? winner) ? "!" : ""}`;
  if (ending === "resigned") return [headline, `${who(room, loser)} resigned.`];
  if (ending === "left") return [headline, `${nameOf(room, loser)} left.`];
  if (ending === "claimed") return [headline, `${who(room, loser)} stayed away too long.`];
  const solo = faceOf(room.game).solo?.(room, []);
  return solo ? [solo.headline, solo.detail] : [headline, `Final score ${scoreLine(room, view.score)}`];
}

export function Outcome({ room }: { room: MatchRoom }): VNode {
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
