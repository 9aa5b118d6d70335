import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Details } from "../../requests.ts";
import type { RoomProps } from "../games/face.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { Invite } from "./invite.tsx";

export function HostSwitches({ room, session }: RoomProps): VNode | null {
  if (room.you !== room.host) return null;
  const configure = (settings: Details<"room:configure">): Promise<boolean> =>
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
      {!room.public && (
        <Dialog title={t`Lock the room`} opener={lockSwitch}>
          {() =>
            room.locked ? (
              <Invite room={room} />
            ) : (
              <>
                <p>{t`Locking makes a new invite link. A link or code that you have already sent will only let people watch.`}</p>
                <Button kind="button primary" onClick={() => configure({ locked: true })}>
                  {t`Lock with a new link`}
                </Button>
              </>
            )
          }
        </Dialog>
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
