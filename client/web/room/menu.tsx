import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import { hasBot, isGroup, isHost, isMember } from "../../roles.ts";
import { isSolo, type RoomProps } from "../session/game-ui.ts";
import { shareLink } from "../session/server.ts";
import { useCountdown } from "../session/session.ts";
import { opponentName, opponentOf } from "../session/wording.ts";
import { Confirm, Dialog, Sheet } from "../ui/dialog.tsx";
import { Link, navigate } from "../ui/router.tsx";
import { costOfLeaving, costOfRemoving, costOfResigning } from "./giving-up.ts";
import { HostSwitches, NewLock } from "./host-switches.tsx";
import { BigScreenLink, Share } from "./invite.tsx";

export function Menu({ room, session, close }: RoomProps & { close(): void }): VNode {
  const { connection, tab } = session;
  const isPlaying = room.status === "playing" && room.you !== null;
  const send = (request: Promise<Reply>): Promise<unknown> => {
    close();
    return session.attempt(request);
  };
  const leave = async (): Promise<void> => {
    close();
    if (await session.leave()) navigate("/");
  };
  return (
    <>
      {!room.hidesRounds && (
        <Dialog
          kind="button primary"
          title={t`Invite spectators`}
          detail={t`Anyone with this link can watch. It shows no secrets.`}
        >
          <Share label={t`Spectator link`} url={shareLink({ code: room.code, watch: true })} />
          <Dialog title={t`The big screen`} label={t`Show on a big screen`}>
            <BigScreenLink room={room} />
          </Dialog>
        </Dialog>
      )}
      {isMember(room) && (
        <>
          {isHost(room) && !isSolo(room) && (
            <Dialog title={t`Room settings`}>
              <HostSwitches room={room} session={session} />
              {!isGroup(room) && !hasBot(room) && (
                <Confirm
                  title={t`Play with a group`}
                  detail={t`Anyone with the invite can join a line, and the winner stays on.`}
                  yes={t`Open the line`}
                  onYes={() => send(connection.configure({ winnerStays: true }))}
                />
              )}
            </Dialog>
          )}
          <Remove room={room} session={session} close={close} />
          {isPlaying && (
            <Confirm
              title={t`Resign`}
              detail={costOfResigning(room)}
              yes={t`Yes, resign`}
              onYes={() => send(connection.resign())}
            />
          )}
          <Confirm title={t`Leave the room`} detail={costOfLeaving(room)} yes={t`Yes, leave`} onYes={leave}>
            {room.owner && <p>{t`Whoever has been here longest becomes the host.`}</p>}
          </Confirm>
          {/* A guest's place, or one that a link opened, would not go along to the other device. */}
          {!tab.as && !tab.token && (
            <Link class="quiet" to="/devices">{t`Use Parlour on another device`}</Link>
          )}
        </>
      )}
    </>
  );
}

/** Frees the other seat. Whoever was there still has the link, so a new one is offered afterwards. */
function Remove({ room, session, close }: RoomProps & { close(): void }): VNode | null {
  const [removedName, setRemovedName] = useState<string>();
  const secondsToWait = useCountdown(session, "removeInMs");
  const other = opponentOf(room);
  const name = removedName ?? opponentName(room);
  if (removedName) {
    return (
      <Sheet title={t`${name} has been removed`} onClose={close}>
        <NewLock room={room} session={session}>
          {t`The old link and the code still open the seat. Lock the room, and only people with a new link can sit down.`}
        </NewLock>
      </Sheet>
    );
  }

  const isPrivateHost = isHost(room) && !room.public;
  // The host of a line removes people from its list, and the crowd stays for as long as its host does.
  if (!other || isGroup(room) || isSolo(room) || !(isPrivateHost || other.bot || secondsToWait === 0))
    return null;
  const remove = async (): Promise<void> => {
    const isRemoved = await session.attempt(session.connection.remove());
    if (isRemoved && other.online && !other.bot && !room.public) setRemovedName(name);
    else close();
  };
  return (
    <Confirm
      title={other.bot ? t`Remove the computer` : t`Remove ${name}`}
      yes={t`Yes, remove`}
      isBusy={session.isSending("room:remove")}
      onYes={remove}
      no={t`No, go back`}
      detail={costOfRemoving(room)}
    />
  );
}
