import type { VNode } from "preact";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { sidesOf } from "../../app/wording.ts";
import { Icon } from "../../ui/icon.tsx";
import type { StageProps } from "../face.ts";
import { Duel } from "./duel.tsx";
import { chosenThrow, reasonFor, verdictOn } from "./rounds.ts";
import "./stage.css";

export function Stage(props: StageProps<MatchRoom<"rps">>): VNode {
  const { room, upcoming, outcome } = props;
  const { last, thrown } = room.view;
  const isShaking = upcoming !== undefined;
  const hasChosen = chosenThrow(props) !== undefined;
  const shown = isShaking || hasChosen ? null : last;
  const sides = sidesOf(room);
  return (
    <>
      <div class="headline">
        {outcome ?? (
          <p key={shown?.turn}>
            <strong>
              {shown ? verdictOn(room, shown) : isShaking ? "Rock, paper, scissors…" : "Ready…"}
            </strong>
            {shown && reasonFor(room, shown)}
            {last && !shown && !isShaking && `Last round: ${reasonFor(room, last)}`}
          </p>
        )}
      </div>
      <Duel
        sides={sides}
        throws={shown?.throws ?? ["rock", "rock"]}
        motion={shown ? "shown" : isShaking ? "shaking" : "idle"}
        winner={shown?.winner}
      />
      <div class="readiness">
        {room.status === "playing" &&
          sides.map((seat) =>
            isShaking || thrown[seat] || (seat === room.you && hasChosen) ? (
              <span key={seat} class="tag ready">
                <Icon name="check" /> Ready
              </span>
            ) : (
              <span key={seat} class="tag">
                Choosing…
              </span>
            ),
          )}
      </div>
    </>
  );
}
