import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { PastRound } from "../../../shared/protocol/views.ts";
import { faceOf } from "../games/registry.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Link } from "../ui/link.tsx";
import { Step } from "../ui/step.tsx";
import { ChangeButton } from "./change-button.tsx";
import { JoinForm, type Seating } from "./join-form.tsx";
import { NextMatch } from "./next-match.tsx";
import { PlayCpu } from "./play-cpu.tsx";
import { resultText } from "./result-text.ts";
import "./afterwards.css";

type Props = MatchProps & { seating: Seating | undefined; showInvite(): void };

/** What can be done once a match is over. It is inert at first, while the last round sinks in. */
export function Afterwards({ rounds, ...props }: Props & { rounds: PastRound[] }): VNode {
  const { room, session } = props;
  const Own = faceOf(room.game).solo?.(room, rounds)?.Afterwards;
  if (Own) return <Own room={room} session={session} />;
  const hasResult = room.ending !== "abandoned" || room.view.last !== null;
  return (
    <div class="afterwards" inert={session.beat.value !== "ready"}>
      <WaysOn {...props} />
      {hasResult && (
        <div class="row">
          <CopyButton kind="quiet" label={t`Copy result`} text={resultText(room, rounds)} />
          <Link class="quiet" to="/send">{t`Send a word`}</Link>
          <Button kind="quiet" onClick={() => document.getElementById("record")?.scrollIntoView()}>
            {t`See how it went`}
          </Button>
        </div>
      )}
    </div>
  );
}

function WaysOn({ room, session, seating, showInvite }: Props): VNode {
  if (room.you === null) {
    return seating?.isOpen ? (
      <Step primary title={t`Take the free seat`} detail={t`A new match starts when you join.`}>
        <JoinForm {...seating} />
      </Step>
    ) : (
      <Link class="button" to="/">
        {t`Start a game of your own`}
      </Link>
    );
  }
  if (!room.seats.includes(null)) return <NextMatch room={room} session={session} />;
  return (
    <>
      <Button kind="button primary" onClick={showInvite}>
        {t`Invite someone`}
      </Button>
      <div class="row">
        <Step title={t`Play the CPU`} detail={t`It takes the free seat.`}>
          <PlayCpu room={room} session={session} />
        </Step>
        <ChangeButton label={t`Options`} room={room} session={session} />
      </div>
    </>
  );
}
