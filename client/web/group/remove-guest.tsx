import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomProps } from "../session/game-ui.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

/** For the host: takes someone out of the line, or out of a seat. */
export function RemoveGuest({ room, session, id, name }: RoomProps & { id: string; name: string }): VNode {
  const title = t`Remove ${name}`;
  const isPlaying = room.status === "playing" && room.seats.some((seat) => seat?.id === id);
  const remove = (close: () => void): void => {
    close();
    void session.attempt(session.connection.remove(id));
  };
  return (
    <Dialog title={title} opener={(open) => <IconButton icon="close" label={title} onClick={open} />}>
      {(close) => (
        <>
          <p>
            {t`${name} leaves the game, and can still watch.`}{" "}
            {isPlaying && t`This match stops, and nobody wins or loses.`}
          </p>
          <Button kind="button primary" onClick={() => remove(close)}>{t`Yes, remove`}</Button>
        </>
      )}
    </Dialog>
  );
}
