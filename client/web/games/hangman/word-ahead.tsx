import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { setupOf } from "../../room/start/setups.ts";
import { movesFirst } from "../../room/start/start.ts";
import { Banners } from "../../session/banners.tsx";
import type { RoomProps } from "../../session/game-ui.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { SetWord } from "./match/set-word.tsx";
import { PosterNotice, useOpening } from "./match/start-page.tsx";

/** "Send a word": opens a room that can wait, whose page asks for the word before it shows the link. */
export function SendPage(): VNode {
  const session = useSession();
  movesFirst.add(session);
  const retry = useOpening(session, { options: { ...setupOf("hangman").options, turnSeconds: undefined } });
  return (
    <PosterNotice title={t`Send a word`}>
      <Banners session={session} />
      {retry ? <Button onClick={retry}>{t`Try again`}</Button> : <p>{t`Opening the room…`}</p>}
    </PosterNotice>
  );
}

/** Sets the first word while the room waits, or takes it back. */
export function WordAhead({ room, session }: RoomProps): VNode | null {
  if (room.game !== "hangman") return null;
  const withdraw = (): unknown => session.play({ withdraw: true });
  return (
    <>
      <h2>{room.ahead ? t`Your word is set` : t`Set the first word now`}</h2>
      <p>{t`Your friend can guess as soon as they join, and then sets a word for you.`}</p>
      {room.ahead ? (
        <Button resting={session.isSending("room:move")} onClick={withdraw}>{t`Change my word`}</Button>
      ) : (
        <SetWord room={room} session={session} takesFocus={movesFirst.has(session)} />
      )}
    </>
  );
}
