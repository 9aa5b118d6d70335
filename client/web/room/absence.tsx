import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useSecondsUntil } from "../app/hooks.ts";
import { nameOf, sidesOf } from "../app/wording.ts";
import type { MatchProps } from "../games/face.ts";
import { Button } from "../ui/button.tsx";
import "./absence.css";

/** The countdown while the opponent is away, and the choice at its end. */
export function Absence({ room, session }: MatchProps): VNode {
  const { room: live, receivedAt } = session.state.value;
  const seconds = useSecondsUntil(receivedAt + (live?.claimInMs ?? 0));
  const [isPatient, setPatient] = useState(false);
  const name = nameOf(room, sidesOf(room)[1]);
  const claim = (): Promise<boolean> => session.attempt(session.connection.claim());
  const clock = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return (
    <div class="absence row">
      <p role="status">
        {name} is away.{seconds === 0 && !isPatient && " You can end the match now."}
      </p>
      {seconds > 0 ? (
        <p role="timer">You can claim the win in {clock}</p>
      ) : (
        <Button kind={isPatient ? "quiet" : "button primary"} onClick={claim}>
          Claim the win
        </Button>
      )}
      {seconds === 0 && !isPatient && <Button onClick={() => setPatient(true)}>Keep waiting</Button>}
    </div>
  );
}
