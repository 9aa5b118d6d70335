import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom, PastRound } from "../../../shared/protocol/views.ts";
import type { RoomLink } from "../../links.ts";
import { hasLostStranger } from "../../roles.ts";
import { gameUi, isSolo, type MatchProps, soloOf } from "../session/game-ui.ts";
import { linkOrigin, shareLink } from "../session/server.ts";
import { labelOf, scoreLine, sidesOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Link } from "../ui/router.tsx";
import { ChangeButton } from "./change-match.tsx";
import { canSit, JoinForm } from "./door.tsx";
import { NextMatch } from "./next-match.tsx";
import { outcomeOf } from "./stage.tsx";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { startPath } from "./start/start.ts";
import { NextStranger } from "./start/strangers.tsx";
import "./afterwards.css";

type AfterwardsProps = MatchProps & { link: RoomLink | undefined; showInvite(): void };

/** What can be done once a match is over. It is inert at first, while the last round sinks in. */
export function Afterwards({ rounds, ...props }: AfterwardsProps & { rounds: PastRound[] }): VNode {
  const { room, session } = props;
  const Own = soloOf(room, rounds)?.Afterwards;
  if (Own) return <Own room={room} session={session} />;
  const hasResult = room.ending !== "abandoned" || room.view.last !== null;
  return (
    <div class="afterwards" inert={session.phase.value !== "ready"}>
      <NextSteps {...props} />
      {hasResult && <CopyButton kind="quiet" label={t`Copy result`} text={resultText(room, rounds)} />}
    </div>
  );
}

function NextSteps({ room, session, link, showInvite }: AfterwardsProps): VNode {
  if (room.you === null) {
    return link && canSit({ room, session, link }) ? (
      <Dialog
        kind="button primary"
        title={t`Take the free seat`}
        detail={t`A new match starts when you join.`}
      >
        <JoinForm {...{ room, session, link }} />
      </Dialog>
    ) : (
      <Link class="button primary" to="/">
        {t`Start a game of your own`}
      </Link>
    );
  }
  if (hasLostStranger(room)) {
    return (
      <>
        <NextStranger room={room} session={session} />
        <div class="row">
          <PlayCpuHere room={room} session={session} />
        </div>
      </>
    );
  }
  if (!room.seats.includes(null)) return <NextMatch room={room} session={session} />;
  return (
    <>
      {!isSolo(room) && <Button kind="button primary" onClick={showInvite}>{t`Invite someone`}</Button>}
      <div class="row">
        <PlayCpuHere room={room} session={session} />
        <ChangeButton label={t`Options`} room={room} session={session} />
      </div>
    </>
  );
}

/** The match in a few lines, worded for someone who was not there, with a link to its rounds unless those would spoil a word. */
function resultText(room: MatchRoom, rounds: PastRound[]): string {
  const ui = gameUi(room.game);
  const [near, far] = sidesOf(room).map((seat) => labelOf(room, seat));
  const [headline, detail] = outcomeOf({ ...room, you: null });
  const isScored = soloOf(room, rounds) === undefined;
  return [
    `Parlour: ${ui.title}`,
    isScored && `${near} ${scoreLine(room, room.view.score)} ${far}`,
    ...ui.recap(room, rounds),
    isScored && room.ending === "played" ? headline : `${headline} (${detail})`,
    room.hidesRounds
      ? linkOrigin().origin + startPath(room.game)
      : shareLink({ code: room.code, watch: true, match: room.match }),
  ]
    .filter(Boolean)
    .join("\n");
}
