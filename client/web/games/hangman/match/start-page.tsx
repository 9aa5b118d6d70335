// What the pages that lead into a Hangman room have in common.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import type { NewRoom } from "../../../../connection.ts";
import { createRoom } from "../../../room/start/start.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { chosenName } from "../../../session/player.tsx";
import type { Session } from "../../../session/session.ts";
import { Notice } from "../../../ui/notice.tsx";

interface Props {
  title: string;
  /** They say which picture the poster shows. */
  options?: MatchOptions;
  children: ComponentChildren;
}

/** A page of one card, under Hangman's poster. */
export function PosterNotice({ options, ...notice }: Props): VNode {
  const { Poster } = gameUi("hangman");
  return <Notice art={<Poster options={options} />} {...notice} />;
}

/** Opens a room as soon as the page is shown, and puts it in the page's place. Once that has failed, gives a way to try again. */
export function useOpening(
  session: Session,
  room: Pick<NewRoom, "bot" | "options">,
): (() => void) | undefined {
  const [hasFailed, setFailed] = useState(false);
  const open = async (): Promise<void> => {
    setFailed(false);
    await createRoom(session, { ...room, game: "hangman", name: chosenName() }, { replace: true });
    // If the room opened, this page has gone.
    setFailed(true);
  };
  useEffect(() => void open(), []);
  return hasFailed ? open : undefined;
}
