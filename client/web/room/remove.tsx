import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isHost } from "../../roles.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { nameOf, sidesOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/dialog.tsx";
import { useCountdown } from "../ui/hooks.ts";
import { Step } from "../ui/step.tsx";
import { NewLock } from "./new-lock.tsx";
import { isSolo } from "./solo.ts";

/** Frees the other seat. Whoever was there still has the link, so a new one is offered afterwards. */
export function Remove({ room, session, close }: RoomProps & { close(): void }): VNode | null {
  const [gone, setGone] = useState<string>();
  const secondsToWait = useCountdown(session, "removeInMs");
  const [, far] = sidesOf(room);
  const other = room.seats[far];
  const name = gone ?? nameOf(room, far);
  if (gone) {
    return (
      <Sheet title={t`${name} has been removed`} onClose={close}>
        {() => (
          <NewLock room={room} session={session}>
            {t`The old link and the code still open the seat. Lock the room, and only people with a new link can sit down.`}
          </NewLock>
        )}
      </Sheet>
    );
  }

  const isPrivateHost = isHost(room) && !room.public;
  // The host of a line removes people from its list.
  if (!other || room.line || isSolo(room) || !(isPrivateHost || other.bot || secondsToWait === 0))
    return null;
  const remove = async (): Promise<void> => {
    if (session.isSending("room:remove")) return;
    const isRemoved = await session.attempt(session.connection.remove());
    if (isRemoved && other.online && !other.bot && !other.crowd && !room.public) setGone(name);
    else close();
  };
  return (
    <Step
      title={t`Remove ${name}`}
      detail={
        room.status === "playing"
          ? t`This frees the seat. The match stops, and nobody wins or loses.`
          : t`This frees the seat for someone else.`
      }
    >
      <Button kind="button primary" onClick={remove}>
        {t`Yes, remove`}
      </Button>
    </Step>
  );
}
