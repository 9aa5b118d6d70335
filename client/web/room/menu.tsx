import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatLink, type RoomLink } from "../../links.ts";
import { hasBot, isGroup, isHost, isMember } from "../../roles.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { linkOrigin } from "../session/server.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { navigate } from "../ui/router.ts";
import { Step } from "../ui/step.tsx";
import { BigScreenLink } from "./big-screen-link.tsx";
import { costOfLeaving, costOfResigning } from "./giving-up.ts";
import { HostSwitches } from "./host-switches.tsx";
import { Remove } from "./remove.tsx";
import { Share } from "./share.tsx";

export function Menu({ room, session, close }: RoomProps & { close(): void }): VNode {
  const { connection } = session;
  const isPlaying = room.status === "playing" && room.you !== null;
  const linkTo = (parts: Partial<RoomLink>): string =>
    formatLink({ origin: linkOrigin().origin, code: room.code, ...parts });
  const resign = (): void => {
    close();
    void session.attempt(connection.resign());
  };
  const canOpenLine = isHost(room) && !isGroup(room) && !hasBot(room);
  const openLine = (): void => {
    close();
    void session.attempt(connection.configure({ winnerStays: true }));
  };
  const leave = async (): Promise<void> => {
    close();
    if (await session.attempt(connection.leave())) navigate("/");
  };
  return (
    <>
      <Step title={t`Invite spectators`} detail={t`Anyone with this link can watch. It shows no secrets.`}>
        <Share label={t`Spectator link`} url={linkTo({ watch: true })} />
      </Step>
      <Dialog
        title={t`The big screen`}
        opener={(open) => <Button onClick={open}>{t`Show on a big screen`}</Button>}
      >
        {() => <BigScreenLink room={room} />}
      </Dialog>
      {isMember(room) && (
        <>
          <Step
            title={t`Continue elsewhere`}
            detail={t`Open this on your other device. Keep it private: whoever has it plays as you.`}
          >
            <Share label={t`Private link`} url={linkTo({ token: connection.token })} />
          </Step>
          <HostSwitches room={room} session={session} />
          {canOpenLine && (
            <Step
              title={t`Take turns with a group`}
              detail={t`Anyone with the invite can join a line, and the winner stays on.`}
            >
              <Button kind="button primary" onClick={openLine}>{t`Open the line`}</Button>
            </Step>
          )}
          <Remove room={room} session={session} close={close} />
          {isPlaying && (
            <Step title={t`Resign`} detail={costOfResigning(room)}>
              <Button kind="button primary" onClick={resign}>
                {t`Yes, resign`}
              </Button>
            </Step>
          )}
          <Step title={t`Leave the room`} detail={costOfLeaving(room)}>
            {room.owner && <p>{t`Whoever has been here longest becomes the host.`}</p>}
            <Button kind="button primary" onClick={leave}>
              {t`Yes, leave`}
            </Button>
          </Step>
        </>
      )}
    </>
  );
}
