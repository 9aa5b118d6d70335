import type { VNode } from "preact";
import type { MatchRoom, PastRound } from "../../../shared/protocol/views.ts";
import { focusIfIdle } from "../app/hooks.ts";
import { nameOf, scoreLine, sidesOf } from "../app/wording.ts";
import type { MatchProps } from "../games/face.ts";
import { faceOf } from "../games/registry.ts";
import { startLink } from "../home/start-link.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Link } from "../ui/link.tsx";
import { Step } from "../ui/step.tsx";
import { CpuInstead, Invite } from "./invite.tsx";
import { outcomeOf } from "./outcome.tsx";
import "./afterwards.css";

type Props = MatchProps & { sit(): unknown };

/** What can be done once a match is over. It is inert at first, since it appears under a tapping finger. */
export function Afterwards({ rounds, ...props }: Props & { rounds: PastRound[] }): VNode {
  const { room, session } = props;
  const Own = faceOf(room.game).solo?.(room, rounds)?.Afterwards;
  if (Own) return <Own room={room} session={session} />;
  const isSettling = session.beat.value !== "ready";
  return (
    <div class="afterwards" inert={isSettling}>
      <NextMatch {...props} />
      <div class="row">
        <CopyButton label="Copy result" text={resultText(room, rounds)} />
        <Link class="button" to="/">
          Other games
        </Link>
      </div>
      <Button kind="quiet" onClick={() => document.getElementById("record")?.scrollIntoView()}>
        See how it went
      </Button>
    </div>
  );
}

function NextMatch({ room, session, sit }: Props): VNode | null {
  const isSeatFree = room.seats.includes(null);
  if (room.you === null) {
    if (!isSeatFree || room.locked) return null;
    return (
      <Button kind="button primary" onClick={sit}>
        Take the free seat
      </Button>
    );
  }
  if (isSeatFree) {
    return (
      <div class="row">
        <Step primary title="Invite someone" detail="A new match starts when they join.">
          <Invite room={room} />
        </Step>
        <Step title="Play the CPU" detail="It takes the free seat.">
          <CpuInstead room={room} session={session} />
        </Step>
      </div>
    );
  }
  const hasOffered = room.rematch === room.you || session.isSending("room:rematch");
  const offer =
    faceOf(room.game).solo?.(room, [])?.next ??
    (room.seats.some((seat) => seat?.bot) ? "Play again" : "Rematch");
  return (
    <Button
      kind={hasOffered ? "button" : "button primary"}
      resting={hasOffered}
      buttonRef={session.beat.value === "ready" ? focusIfIdle : undefined}
      onClick={() => session.isSending("room:rematch") || session.attempt(session.connection.rematch())}
    >
      {hasOffered ? "Rematch offered" : room.rematch === undefined ? offer : "Accept the rematch"}
    </Button>
  );
}

/** The match in a few lines, worded for someone who was not there. */
function resultText(room: MatchRoom, rounds: PastRound[]): string {
  const face = faceOf(room.game);
  const [near, far] = sidesOf(room).map((seat) => nameOf(room, seat));
  const [headline, detail] = outcomeOf({ ...room, you: null });
  const isScored = face.solo?.(room, rounds) === undefined;
  return [
    `Parlour: ${face.title}`,
    isScored && `${near} ${scoreLine(room, room.view.score)} ${far}`,
    ...face.recap(room, rounds),
    isScored && room.ending === "played" ? headline : `${headline} (${detail})`,
    startLink(room.game),
  ]
    .filter(Boolean)
    .join("\n");
}
