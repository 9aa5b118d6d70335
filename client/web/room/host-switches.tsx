import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { hasBot, hasCrowd, isHost } from "../../roles.ts";
import type { Details } from "../../wire.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { canChat } from "./aside.tsx";
import { Invite } from "./invite.tsx";

export function HostSwitches({ room, session }: RoomProps): VNode | null {
  if (!isHost(room)) return null;
  const configure = (settings: Details<"room:configure">): Promise<unknown> =>
    session.attempt(session.connection.configure(settings));
  const lockSwitch = (warn: () => void): VNode => (
    <Switch
      label={t`Lock the room`}
      detail={t`Only people with your link can sit down.`}
      on={room.locked === true}
      onChange={(locked) => (locked ? warn() : configure({ locked }))}
    />
  );
  return (
    <>
      {!room.public && hasCrowd(room) && (
        <Switch
          label={t`Lock the room`}
          detail={t`Only those who are here now can vote.`}
          on={room.locked === true}
          onChange={(locked) => configure({ locked })}
        />
      )}
      {!room.public && !hasCrowd(room) && (room.locked || !hasBot(room)) && (
        <Dialog title={t`Lock the room`} opener={lockSwitch}>
          <NewLock
            room={room}
            session={session}
          >{t`Locking makes a new invite link. A link or code that you have already sent will only let people watch.`}</NewLock>
        </Dialog>
      )}
      {(canChat(room) || (room.line && !room.public)) && (
        <Switch
          label={t`Chat`}
          detail={t`The two players can write to each other.`}
          on={room.chat !== false}
          onChange={(chat) => configure({ chat })}
        />
      )}
      <Switch
        label={t`Mute spectators`}
        detail={t`They can watch, but not react.`}
        on={room.muted === true}
        onChange={(muted) => configure({ muted })}
      />
    </>
  );
}

/** Says what a new lock will do, and shows the new invite once it is on. */
export function NewLock({ room, session, children }: RoomProps & { children: ComponentChildren }): VNode {
  const [oldKey] = useState(room.key);
  if (room.key !== undefined && room.key !== oldKey) return <Invite room={room} />;
  const lock = (): unknown =>
    session.isSending("room:configure") || session.attempt(session.connection.configure({ newKey: true }));
  return (
    <>
      <p>{children}</p>
      <Button kind="button primary" onClick={lock}>
        {t`Lock with a new link`}
      </Button>
    </>
  );
}
