import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { PastRound } from "../../../shared/protocol/views.ts";
import { focusIfIdle } from "../app/hooks.ts";
import type { MatchProps } from "../games/face.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Link } from "../ui/link.tsx";
import { Step } from "../ui/step.tsx";
import { JoinForm, type Seating } from "./join-form.tsx";
import { resultText } from "./result-text.ts";
import "./afterwards.css";

const Invite = lazy(async () => (await import("./invite.tsx")).Invite);
const CpuInstead = lazy(async () => (await import("./invite.tsx")).CpuInstead);

type Props = MatchProps & { seating: Seating };

/** What can be done once a match is over. It is inert at first, while the last round sinks in. */
export function Afterwards({ rounds, ...props }: Props & { rounds: PastRound[] }): VNode {
  const { room, session } = props;
  const Own = faceOf(room.game).solo?.(room, rounds)?.Afterwards;
  if (Own) return <Own room={room} session={session} />;
  return (
    <div class="afterwards" inert={session.beat.value !== "ready"}>
      <NextMatch {...props} />
      <div class="row">
        <CopyButton label={t`Copy result`} text={resultText(room, rounds)} />
        <Link class="button" to="/">
          {t`Other games`}
        </Link>
      </div>
      <Button kind="quiet" onClick={() => document.getElementById("record")?.scrollIntoView()}>
        {t`See how it went`}
      </Button>
    </div>
  );
}

function NextMatch({ room, session, seating }: Props): VNode | null {
  if (room.you === null) {
    if (!seating.isOpen) return null;
    return (
      <Step primary title={t`Take the free seat`} detail={t`A new match starts when you join.`}>
        <JoinForm {...seating} />
      </Step>
    );
  }
  if (room.seats.includes(null)) {
    return (
      <div class="row">
        <Step primary title={t`Invite someone`} detail={t`A new match starts when they join.`}>
          <Invite room={room} />
        </Step>
        <Step title={t`Play the CPU`} detail={t`It takes the free seat.`}>
          <CpuInstead room={room} session={session} />
        </Step>
      </div>
    );
  }
  const hasOffered = room.rematch === room.you || session.isSending("room:rematch");
  const offer =
    faceOf(room.game).solo?.(room, [])?.next ??
    (room.seats.some((seat) => seat?.bot) ? t`Play again` : t`Rematch`);
  return (
    <Button
      kind={hasOffered ? "button" : "button primary"}
      resting={hasOffered}
      buttonRef={session.beat.value === "ready" ? focusIfIdle : undefined}
      onClick={() => session.isSending("room:rematch") || session.attempt(session.connection.rematch())}
    >
      {hasOffered ? t`Rematch offered` : room.rematch === undefined ? offer : t`Accept the rematch`}
    </Button>
  );
}
