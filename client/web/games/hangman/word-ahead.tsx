import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { setupOf } from "../../room/start/setups.ts";
import { createRoom, movesFirst } from "../../room/start/start.ts";
import { Banners } from "../../session/banners.tsx";
import { gameUi, type RoomProps } from "../../session/game-ui.ts";
import { chosenName } from "../../session/player.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SetWord } from "./match/set-word.tsx";

/** "Send a word": opens a room that can wait, whose page asks for the word before it shows the link. */
export function SendPage(): VNode {
  const session = useSession();
  const { Poster } = gameUi("hangman");
  const open = (): void => {
    const options = { ...setupOf("hangman").options, turnSeconds: undefined };
    movesFirst.add(session);
    void createRoom(session, { game: "hangman", name: chosenName(), options }, { replace: true });
  };
  useEffect(open, []);
  return (
    <Notice title={t`Send a word`} art={<Poster />}>
      <Banners session={session} />
      {session.problem.value ? <Button onClick={open}>{t`Try again`}</Button> : <p>{t`Opening the room…`}</p>}
    </Notice>
  );
}

/** Sets the first word while the room waits, or takes it back. */
export function WordAhead({ room, session }: RoomProps): VNode | null {
  const sent = session.sentMoves();
  if (room.game !== "hangman") return null;
  if (room.ahead) {
    const withdraw = (): unknown => session.play({ withdraw: true });
    return (
      <>
        <h2>{t`Your word is set`}</h2>
        <p>{t`Your friend can guess as soon as they join, and then sets a word for you.`}</p>
        <Button resting={sent.length > 0} onClick={withdraw}>{t`Change my word`}</Button>
      </>
    );
  }
  return (
    <>
      <h2>{t`Set the first word now`}</h2>
      <p>{t`Your friend can guess as soon as they join, and then sets a word for you.`}</p>
      <SetWord
        {...{ room, session, sent }}
        play={(move) => session.play(move)}
        isRevealing={false}
        takesFocus={movesFirst.has(session)}
      />
    </>
  );
}
