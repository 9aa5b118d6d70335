import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasMatch, type RoomView } from "../../../../shared/protocol/views.ts";
import { formatLink, type RoomLink } from "../../../links.ts";
import { hasCrowd } from "../../../roles.ts";
import { Cheers } from "../../group/cheers.tsx";
import { WhoHosts } from "../../group/host.tsx";
import { Podium, Standings } from "../../group/standings.tsx";
import { VoteCounts } from "../../group/votes.tsx";
import { Banners } from "../../session/banners.tsx";
import { isGame, type RoomProps } from "../../session/game-ui.ts";
import { useSession } from "../../session/use-session.ts";
import { useTitle } from "../../ui/hooks.ts";
import { pin } from "../../ui/router.tsx";
import { useWakeLock } from "../../ui/visibility.ts";
import { NotFound } from "../room-page.tsx";
import { JoinSign, ScreenLobby } from "./screen-lobby.tsx";
import { ScreenMatch } from "./screen-match.tsx";
import { SetupButtons } from "./setup-buttons.tsx";
import "./screen-page.css";

/** As many rows of the standings as fit beside the match. */
const ROWS = { underTheCode: 6, alone: 16 };

/** The page for a shared screen. It is sent the spectators' view, whoever's browser it is in. */
export function ScreenPage({ link }: { link: RoomLink }): VNode {
  const session = useSession();
  const room = session.room.value;
  const [isCodeHidden, setCodeHidden] = useState(link.hidesCode === true);
  useLayoutEffect(() => void session.attempt(session.connection.watch(link.code, { screen: true })), []);
  useWakeLock();
  // The address keeps the choice, for a reload and for a streaming program that is given the link.
  const hideCode = (hidesCode: boolean): void => {
    pin({}, formatLink({ code: link.code, screen: true, hidesCode }));
    setCodeHidden(hidesCode);
  };
  const { gone, whyGone } = session.state.value;
  if (gone || (room && !isGame(room.game))) return <NotFound what="room" reason={whyGone} />;
  return (
    <main class="big-screen">
      <Banners session={session} />
      {room ? (
        <ScreenContent {...{ room, session, isCodeHidden }} />
      ) : (
        <h1 class="opening">{t`Opening the room…`}</h1>
      )}
      <Cheers session={session} />
      <SetupButtons isCodeHidden={isCodeHidden} onHideCode={hideCode} />
    </main>
  );
}

function ScreenContent({ room, session, isCodeHidden }: RoomProps & { isCodeHidden: boolean }): VNode {
  if (room.podium) return <ScreenPodium room={room} />;
  const sign = isCodeHidden || room.closed ? null : <JoinSign room={room} />;
  if (!hasMatch(room) || room.gathering) return <ScreenLobby {...{ room, session, sign }} />;
  const hasVoted = hasCrowd(room) && Boolean(room.view.last ?? room.lastVote ?? room.vote?.voters);
  return (
    <>
      <ScreenMatch room={room} session={session} />
      <div class="side-panel">
        {sign}
        <Standings room={room} most={sign ? ROWS.underTheCode : ROWS.alone} />
        {room.line && <WhoHosts room={room} session={session} />}
        {hasVoted && (
          <div class="votes">
            <VoteCounts room={room} />
          </div>
        )}
      </div>
    </>
  );
}

function ScreenPodium({ room }: { room: RoomView }): VNode {
  useTitle(t`Big screen`);
  return (
    <>
      <Podium room={room} />
      <div class="side-panel">
        <Standings room={room} most={ROWS.alone} />
      </div>
    </>
  );
}
