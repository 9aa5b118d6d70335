import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasMatch, type MatchRoom, type RoomView } from "../../../../shared/protocol/views.ts";
import { formatLink, type RoomLink } from "../../../links.ts";
import { hasCrowd } from "../../../roles.ts";
import { Cheers } from "../../group/cheers.tsx";
import { WhoHosts } from "../../group/host.tsx";
import { GroupStrip, LineClock, LineList, linePrompt, whoGivesWay } from "../../group/line.tsx";
import { Podium, Standings } from "../../group/standings.tsx";
import { turnout, VoteClock, VoteCounts } from "../../group/votes.tsx";
import { Board, type PromptText } from "../../room/board.tsx";
import { Banners } from "../../session/banners.tsx";
import { isGame, type MatchProps, type RoomProps } from "../../session/game-ui.ts";
import { useSession } from "../../session/session.ts";
import { useTitle, useWakeLock } from "../../ui/hooks.ts";
import { sentence } from "../../ui/language.ts";
import { pin } from "../../ui/router.tsx";
import { NotFound } from "../room-page.tsx";
import { JoinSign, ScreenLobby } from "./screen-lobby.tsx";
import { SetupButtons } from "./setup-buttons.tsx";
import "../../group/group.css";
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

/** How many of the line's names fit, and how many if any has more than `letters`. */
const IN_LINE = { most: 5, letters: 8, mostIfLong: 3 };

/** The score, the board, the clock and the line. */
function ScreenMatch(props: MatchProps): VNode {
  const { room } = props;
  const clock = (
    <>
      <Turnout room={room} />
      {room.line ? <LineClock {...props} /> : <VoteClock {...props} />}
    </>
  );
  const hasLongName = room.line?.slice(0, IN_LINE.most).some(({ name }) => name.length > IN_LINE.letters);
  return (
    <div class="screen-match">
      <Board {...props} customText={customPrompt(room)} clock={clock}>
        <GroupStrip {...props} />
      </Board>
      {room.line && (
        <section class="card ribbon">
          <LineList {...props} most={hasLongName ? IN_LINE.mostIfLong : IN_LINE.most} />
        </section>
      )}
    </div>
  );
}

function customPrompt(room: MatchRoom): PromptText | undefined {
  if (room.closed) return { text: t`Thanks for playing!`, isYours: false };
  if (room.vote && room.paused) return { text: t`Paused.`, isYours: false };
  if (room.vote) {
    const detail = room.vote.voters > 0 ? undefined : turnout(room.vote);
    return { text: t`Vote now!`, detail, isYours: false };
  }
  const customText = linePrompt(room);
  return customText && { ...customText, detail: whoGivesWay(room) };
}

/** How many have voted or, until someone has, how many are there. */
function Turnout({ room }: { room: RoomView }): VNode | null {
  const votes = room.vote?.voters;
  const count = votes || room.spectators;
  if (room.line || count === 0) return null;
  const words = ({ number }: { number: string }): string => {
    if (votes) return plural(count, { one: `${number} vote`, other: `${number} votes` });
    return hasCrowd(room)
      ? plural(count, { one: `${number} in the crowd`, other: `${number} in the crowd` })
      : plural(count, { one: `${number} watching`, other: `${number} watching` });
  };
  return <span class="turnout">{sentence({ number: <b key={count}>{count}</b> }, words)}</span>;
}
