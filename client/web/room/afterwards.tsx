import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom, PastRound } from "../../../shared/protocol/views.ts";
import type { RoomLink } from "../../links.ts";
import { gameNames, gameUi, type MatchProps } from "../session/game-ui.ts";
import { labelOf, scoreLine, sidesOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Link } from "../ui/router.tsx";
import { canSit, JoinForm } from "./door.tsx";
import { ChangeButton, NextMatch } from "./next-match.tsx";
import { outcomeOf } from "./stage.tsx";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { startLink } from "./start/start.ts";
import "./afterwards.css";

type AfterwardsProps = MatchProps & { link: RoomLink | undefined; showInvite(): void };

/** What can be done once a match is over. It is inert at first, while the last round sinks in. */
export function Afterwards({ rounds, ...props }: AfterwardsProps & { rounds: PastRound[] }): VNode {
  const { room, session } = props;
  const Own = gameUi(room.game).solo?.(room, rounds)?.Afterwards;
  if (Own) return <Own room={room} session={session} />;
  const suggestions = gameNames().flatMap((game) => gameUi(game).suggestion?.() ?? []);
  const hasResult = room.ending !== "abandoned" || room.view.last !== null;
  return (
    <div class="afterwards" inert={session.phase.value !== "ready"}>
      <NextSteps {...props} />
      {hasResult && (
        <div class="row">
          <CopyButton kind="quiet" label={t`Copy result`} text={resultText(room, rounds)} />
          {suggestions.map(({ label, path }) => (
            <Link key={path} class="quiet" to={path}>
              {label}
            </Link>
          ))}
          <Button kind="quiet" onClick={() => document.getElementById("record")?.scrollIntoView()}>
            {t`See how it went`}
          </Button>
        </div>
      )}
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
        <PlayCpuHere room={room} session={session} />
        <ChangeButton label={t`Options`} room={room} session={session} />
      </div>
    </>
  );
}

/** The match in a few lines, worded for someone who was not there, with a link to a game of their own. */
function resultText(room: MatchRoom, rounds: PastRound[]): string {
  const ui = gameUi(room.game);
  const [near, far] = sidesOf(room).map((seat) => labelOf(room, seat));
  const [headline, detail] = outcomeOf({ ...room, you: null });
  const isScored = ui.solo?.(room, rounds) === undefined;
  return [
    `Parlour: ${ui.title}`,
    isScored && `${near} ${scoreLine(room, room.view.score)} ${far}`,
    ...ui.recap(room, rounds),
    isScored && room.ending === "played" ? headline : `${headline} (${detail})`,
    startLink(room.game),
  ]
    .filter(Boolean)
    .join("\n");
}
