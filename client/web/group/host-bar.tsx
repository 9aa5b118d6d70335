import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { BigScreenLink } from "../room/big-screen-link.tsx";
import { ChangeMatch } from "../room/change-match.tsx";
import { Invite } from "../room/invite.tsx";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import "./host-bar.css";

/** What the host of a group needs most, in the same place whether they are playing or waiting. */
export function HostBar({ room, session }: RoomProps): VNode {
  const { connection } = session;
  const tool = (label: string, title: string, body: (close: () => void) => VNode): VNode => (
    <Dialog title={title} opener={(open) => <Button onClick={open}>{label}</Button>}>
      {body}
    </Dialog>
  );
  const finish = (close: () => void): void => {
    close();
    void session.attempt(connection.finish());
  };
  return (
    <nav class="host-bar" aria-label={t`For the host`}>
      {tool(t`Big screen`, t`The big screen`, () => (
        <BigScreenLink room={room} />
      ))}
      {tool(t`Invite`, t`Invite everyone`, () => (
        <Invite room={room} />
      ))}
      {tool(t`Game`, t`Change the game`, (close) => (
        <ChangeMatch room={room} session={session} close={close} />
      ))}
      {room.voteSeconds !== undefined &&
        tool(t`Voting`, t`Voting`, (close) => (
          <>
            <Choice
              label={t`Seconds to vote`}
              value={room.voteSeconds}
              choices={[3, 5, 10, 20, 30, 60]}
              onChange={(voteSeconds) => session.attempt(connection.configure({ voteSeconds }))}
            />
            <p>{t`The clock starts when the first person votes. On a stream, allow for its delay.`}</p>
            <Button kind="button primary" onClick={close}>{t`Done`}</Button>
          </>
        ))}
      {room.line &&
        !room.podium &&
        tool(t`Finish`, t`Finish the evening?`, (close) => (
          <>
            <p>
              {room.status === "playing"
                ? t`This match stops and counts for nobody, and everyone sees the podium.`
                : t`Everyone sees the podium.`}
            </p>
            <Button kind="button primary" onClick={() => finish(close)}>{t`Show the podium`}</Button>
          </>
        ))}
    </nav>
  );
}
