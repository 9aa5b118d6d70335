import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { hasCrowd } from "../../roles.ts";
import { ChangeMatch } from "../room/change-match.tsx";
import { BigScreenLink, Invite } from "../room/invite.tsx";
import { optionsFor } from "../room/start/setups.ts";
import { propose } from "../room/start/start.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";

/** The one thing that a group's host needs now, and the rest behind it, whether they are playing or waiting. */
export function HostBar(props: RoomProps): VNode {
  return (
    <nav class="host-bar" aria-label={t`For the host`}>
      <MainAction {...props} />
      <Dialog label={t`More`} title={t`For the host`}>
        {(close) => <OtherActions {...props} close={close} />}
      </Dialog>
    </nav>
  );
}

function MainAction({ room, session }: RoomProps): VNode {
  const { podium, paused, gathering, game } = room;
  const switchPause = (): unknown => session.attempt(session.connection.configure({ paused: !paused }));
  if (podium) {
    return (
      <Button key="again" onClick={() => propose(session, game, optionsFor(session, game))}>
        {t`Keep playing`}
      </Button>
    );
  }
  if (!paused && hasCrowd(room) && room.status === "finished") {
    return (
      <Dialog title={t`Change the game`} hasScroller>
        {(close) => <ChangeMatch {...{ room, session, close }} />}
      </Dialog>
    );
  }
  const label = gathering ? t`Start playing` : paused ? t`Resume` : t`Pause`;
  return (
    <Button
      key={label}
      kind={paused ? "button primary" : "button"}
      resting={session.isSending("room:configure")}
      onClick={switchPause}
    >
      {label}
    </Button>
  );
}

function OtherActions({ room, session, close }: RoomProps & { close(): void }): VNode {
  const { connection } = session;
  const { voteSeconds } = room;
  const finish = (): void => {
    close();
    void session.attempt(connection.finish());
  };
  return (
    <>
      <Dialog label={t`Big screen`} title={t`The big screen`}>
        <BigScreenLink room={room} />
      </Dialog>
      <Dialog
        label={t`Invite`}
        title={t`Invite everyone`}
        detail={
          room.locked && hasCrowd(room) ? t`The room is locked, so anyone new can only watch.` : undefined
        }
      >
        <Invite room={room} />
      </Dialog>
      <Dialog label={t`Game`} title={t`Change the game`} hasScroller>
        <ChangeMatch {...{ room, session, close }} />
      </Dialog>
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
          onYes={finish}
        />
      )}
      {voteSeconds !== undefined && (
        <>
          <Choice
            label={t`Seconds to vote`}
            value={voteSeconds}
            choices={[3, 5, 10, 20, 30, 60]}
            onChange={(seconds) => session.attempt(connection.configure({ voteSeconds: seconds }))}
          />
          <small>{t`The clock starts when the first person votes. On a stream, allow for its delay.`}</small>
        </>
      )}
    </>
  );
}
