import type { ComponentChildren, VNode } from "preact";
import { sidesOf } from "../../app/wording.ts";
import { Icon } from "../../ui/icon.tsx";
import type { MatchProps } from "../face.ts";
import { Duel } from "./duel.tsx";
import { chosenThrow, reasonFor, verdictOn } from "./rounds.ts";
import "./stage.css";

export function Stage({ room, session, outcome }: MatchProps<"rps"> & { outcome: ComponentChildren }): VNode {
  const { last, thrown } = room.view;
  const isShaking = session.beat.value === "suspense";
  const hasChosen = chosenThrow({ room, session }) !== undefined;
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
