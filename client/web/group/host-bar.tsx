import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { BigScreenLink } from "../room/big-screen-link.tsx";
import { ChangeMatch } from "../room/change-match.tsx";
import { Invite } from "../room/invite.tsx";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import "./group.css";

/** What the host of a group needs most, in the same place whether they are playing or waiting. */
export function HostBar({ room, session }: RoomProps): VNode {
  const { connection } = session;
  const { voteSeconds } = room;

  return (
    <nav class="host-bar" aria-label={t`For the host`}>
      <Dialog label={t`Big screen`} title={t`The big screen`}>
        <BigScreenLink room={room} />
      </Dialog>
      <Dialog label={t`Invite`} title={t`Invite everyone`}>
        <Invite room={room} />
      </Dialog>
      <Dialog label={t`Game`} title={t`Change the game`} hasScroller>
        {(close) => <ChangeMatch room={room} session={session} close={close} />}
      </Dialog>
      {voteSeconds !== undefined && (
        <Dialog title={t`Voting`}>
          {(close) => (
            <>
              <Choice
                label={t`Seconds to vote`}
                value={voteSeconds}
                choices={[3, 5, 10, 20, 30, 60]}
                onChange={(seconds) => session.attempt(connection.configure({ voteSeconds: seconds }))}
              />
              <p>{t`The clock starts when the first person votes. On a stream, allow for its delay.`}</p>
              <Button kind="button primary" onClick={close}>{t`Done`}</Button>
            </>
          )}
        </Dialog>
      )}
      {room.line && !room.podium && (
        <Confirm
          label={t`Finish`}
          title={t`Finish the evening?`}
          detail={
            room.status === "playing"
              ? t`This match stops and counts for nobody, and everyone sees the podium.`
              : t`Everyone sees the podium.`
          }
          yes={t`Show the podium`}
          onYes={() => session.attempt(connection.finish())}
        />
      )}
    </nav>
  );
}
