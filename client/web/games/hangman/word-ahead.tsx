import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Move } from "../../../../shared/protocol/views.ts";
import { setupOf } from "../../room/start/setups.ts";
import { createRoom, movesFirst } from "../../room/start/start.ts";
import { Banners } from "../../session/banners.tsx";
import type { RoomProps } from "../../session/game-ui.ts";
import { chosenName } from "../../session/player.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { SetWord } from "./match/set-word.tsx";
import { PosterNotice } from "./picture/poster-notice.tsx";

/** "Send a word": opens a room that can wait, whose page asks for the word before it shows the link. */
export function SendPage(): VNode {
  const session = useSession();
  const [hasFailed, setFailed] = useState(false);
  const open = async (): Promise<void> => {
    const options = { ...setupOf("hangman").options, turnSeconds: undefined };
    setFailed(false);
    movesFirst.add(session);
    await createRoom(session, { game: "hangman", name: chosenName(), options }, { replace: true });
    // A room that opened has taken this page's place.
    setFailed(true);
  };
  useEffect(() => void open(), []);
  return (
    <PosterNotice title={t`Send a word`}>
      <Banners session={session} />
      {hasFailed ? <Button onClick={open}>{t`Try again`}</Button> : <p>{t`Opening the room…`}</p>}
    </PosterNotice>
  );
}

/** Sets the first word while the room waits, or takes it back. */
export function WordAhead({ room, session }: RoomProps): VNode | null {
  const sent = session.sentMoves();
  if (room.game !== "hangman") return null;
  const play = (move: Move): Promise<boolean> => session.play(move);
  return (
    <>
      <h2>{room.ahead ? t`Your word is set` : t`Set the first word now`}</h2>
      <p>{t`Your friend can guess as soon as they join, and then sets a word for you.`}</p>
      {room.ahead ? (
        <Button
          resting={sent.length > 0}
          onClick={() => play({ withdraw: true })}
        >{t`Change my word`}</Button>
      ) : (
        <SetWord
          {...{ room, session, sent, play }}
          isRevealing={false}
          takesFocus={movesFirst.has(session)}
        />
      )}
    </>
  );
}
