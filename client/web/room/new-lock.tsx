import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Invite } from "./invite.tsx";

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
