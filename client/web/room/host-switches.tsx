import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { hasBot, hasCrowd, isHost } from "../../roles.ts";
import type { Details } from "../../wire.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { canChat } from "./chat.tsx";
import { Invite } from "./invite.tsx";

export function HostSwitches({ room, session }: RoomProps): VNode | null {
  const [isLocking, setLocking] = useState(false);
  if (!isHost(room)) return null;
  const configure = (settings: Details<"room:configure">): Promise<unknown> =>
    session.attempt(session.connection.configure(settings));
  // A crowd's lock needs no new link.
  const isCrowd = hasCrowd(room);
  return (
    <>
      {!room.public && (room.locked || !hasBot(room)) && (
        <Switch
          label={t`Lock the room`}
          detail={
            isCrowd ? t`Only those who are here now can vote.` : t`Only people with your link can sit down.`
          }
          on={room.locked === true}
          onChange={(locked) => (locked && !isCrowd ? setLocking(true) : configure({ locked }))}
        />
      )}
      {isLocking && (
        <Sheet title={t`Lock the room`} onClose={() => setLocking(false)}>
          <NewLock room={room} session={session}>
            {t`Locking makes a new invite link. A link or code that you have already sent will only let people watch.`}
          </NewLock>
        </Sheet>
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
