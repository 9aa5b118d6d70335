import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasLostStranger } from "../../roles.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { useCountdown } from "../session/use-session.ts";
import { minutesAndSeconds, nameOf, sidesOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { costOfRemoving } from "./giving-up.ts";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { NextStranger } from "./start/strangers.tsx";
import "./absence.css";

type Props = MatchProps & { onSeatFreed(): void };

/** The warning for a player who is holding the match up, or the way on for one who is held up, in a public or timed room. */
export function Absence(props: Props): VNode {
  const { room, session } = props;
  const idleSeconds = useCountdown(session, "idleInMs");
  const name = nameOf(room, sidesOf(room)[1]);
  const isAway = room.seats[sidesOf(room)[1]]?.online === false;
  if (!isAway && room.idleInMs !== undefined && idleSeconds !== undefined) {
    const time = minutesAndSeconds(idleSeconds);
    return (
      <div class="absence row">
        <p role="alert">{t`Are you still there?`}</p>
        <p role="timer">
          {idleSeconds > 0
            ? t`Move within ${time}, or ${name} can end the match.`
            : t`Move now, or ${name} can end the match.`}
        </p>
      </div>
    );
  }
  return (
    <div class="absence row">
      <p role="status">
        {isAway ? t`${name} is away.` : t`${name} hasn't moved for a while.`}{" "}
        {room.clockWaits && t`The clock has not started.`}
      </p>
      {room.claimInMs !== undefined ? <Claim {...props} /> : !hasLostStranger(room) && <Replace {...props} />}
    </div>
  );
}

function Claim({ session }: MatchProps): VNode {
  const seconds = useCountdown(session, "claimInMs") ?? 0;
  const [isPatient, setPatient] = useState(false);
  const time = minutesAndSeconds(seconds);
  if (seconds > 0) return <p role="timer">{t`You can claim the win in ${time}`}</p>;
  return (
    <div class="row">
      <Button
        kind={isPatient ? "quiet" : "button primary"}
        onClick={() => session.attempt(session.connection.claim())}
      >
        {t`Claim the win`}
      </Button>
      {!isPatient && <Button onClick={() => setPatient(true)}>{t`Keep waiting`}</Button>}
    </div>
  );
}

/** For an opponent who never moved, or who has gone since the match: nobody wins, and the seat is freed. */
function Replace({ room, session, onSeatFreed }: Props): VNode {
  const seconds = useCountdown(session, "removeInMs") ?? 0;
  const time = minutesAndSeconds(seconds);
  if (seconds > 0) return <p role="timer">{t`You can play someone else in ${time}`}</p>;
  const invite = async (): Promise<void> => {
    if (!session.isSending("room:remove") && (await session.attempt(session.connection.remove())))
      onSeatFreed();
  };
  return (
    <div class="row">
      {room.public ? (
        <NextStranger room={room} session={session} />
      ) : (
        <Confirm
          title={t`Invite someone else`}
          detail={costOfRemoving(room)}
          no={t`Keep waiting`}
          yes={t`Yes, remove`}
          onYes={invite}
        />
      )}
      <PlayCpuHere room={room} session={session} />
    </div>
  );
}
