import type { VNode } from "preact";
import type { Throw } from "../../../../shared/games/rps/throws.ts";
import type { Pair, Seat, Winner } from "../../../../shared/seat.ts";
import { AlarmClock } from "./alarm-clock.tsx";
import { Hand } from "./hand.tsx";
import "./duel.css";

interface DuelProps {
  /** The seats from left to right. */
  sides: Pair<Seat>;
  throws: Pair<Throw>;
  /** The seat that ran out of time, and so threw nothing. */
  missed?: Seat | undefined;
  motion: "idle" | "shaking" | "shown";
  winner?: Winner | undefined;
}

/** Two arms that reach in from the sides. */
export function Duel({ sides, throws, missed, motion, winner }: DuelProps): VNode {
  return (
    <div class={`duel ${motion}`}>
      {sides.map((seat) => (
        <div
          key={seat}
          class="side"
          data-seat={seat}
          data-won={winner === undefined || winner === "draw" ? null : winner === seat}
        >
          {seat === missed ? (
            <AlarmClock />
          ) : (
            <div class="arm">
              <Hand shape={throws[seat]} seat={seat} />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}

export function Poster(): VNode {
  return <Duel sides={[0, 1]} throws={["scissors", "paper"]} motion="shown" />;
}
