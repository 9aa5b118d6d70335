import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hasMatch, type RoomView } from "../../../shared/protocol/views.ts";
import { isHost } from "../../roles.ts";
import { JoinForm } from "../room/door.tsx";
import { MatchPage } from "../room/match-page.tsx";
import { ModePicture } from "../room/start/start-group.tsx";
import { InviteCard, OwnInvite } from "../room/waiting-room.tsx";
import { gameUi, type MatchProps, type VisitProps } from "../session/game-ui.ts";
import { useTitle, useWakeLock } from "../ui/hooks.ts";
import { Link } from "../ui/router.tsx";
import { play } from "../ui/sound.ts";
import { Cheers } from "./cheers.tsx";
import { AwaitedStart, TakeOver, WhoHosts } from "./host.tsx";
import { HostBar } from "./host-bar.tsx";
import { isNext, LineList } from "./line.tsx";
import { LinePage } from "./line-page.tsx";
import { Podium, podiumHeadline, Standings } from "./standings.tsx";
import { VoterPage } from "./voter-page.tsx";
import { VoteCounts, VoteStrip } from "./votes.tsx";
import { groupRules, headcount } from "./wording.ts";
import "./group.css";

/** A room in which guests take turns, or the crowd plays, as it shows on each person's own device. */
export function GroupRoom(props: VisitProps): VNode {
  const { room, session } = props;
  // A phone that sleeps while it waits would be passed over, or miss a vote.
  useWakeLock();
  useLineAlerts(room);
  const page = (): VNode => {
    if (room.podium) return <EveningOver room={room} />;
    if (!hasMatch(room) || (room.gathering && !room.line)) return <Lobby {...props} />;
    const Page = room.line ? LinePage : room.you === null ? VoterPage : CrowdHostPage;
    return <Page {...props} room={room} />;
  };
  return (
    <>
      {isHost(room) ? <HostBar room={room} session={session} /> : <TakeOver room={room} session={session} />}
      {room.gathering && !isHost(room) && (room.yourId || !room.line) && <AwaitedStart room={room} />}
      {page()}
    </>
  );
}

/** For the door of a line. It is here so that the room's code has come by the time that a guest joins. */
export function LinePicture(): VNode {
  return <ModePicture mode="line" />;
}

/** Gets the attention of a guest who is next in line, and again when they sit down. */
function useLineAlerts(room: RoomView): void {
  const isPlaying = room.yourId && room.you !== null && room.status === "playing";
  const call = isNext(room) ? "next" : isPlaying && "seated";
  useEffect(() => {
    if (!call) return;
    play("call");
    // A browser complains of a buzz that comes before the first tap.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, [call, call === "seated" && room.sitting]);
}

/** Before play begins: the invite and, beside it, how the group plays and who has come. */
function Lobby(props: VisitProps): VNode {
  const { room, session, link } = props;
  const heading = isHost(room) ? t`Invite everyone` : t`Waiting for players`;
  const whenItStarts = room.paused
    ? t`The first match starts when the host is ready.`
    : t`The first match starts as soon as two people are here.`;
  useTitle(heading);
  return (
    <main class="waiting stack lobby">
      <InviteCard
        room={{ ...room, key: room.key ?? link.key }}
        session={session}
        art={<ModePicture mode={room.line ? "line" : "crowd"} />}
        heading={heading}
      />
      <div class="stack">
        <section class="card stack">
          <h2>{gameUi(room.game).title}</h2>
          <p>{groupRules(room)}</p>
          {room.line ? (
            <>
              {room.yourId ? <b>{whenItStarts}</b> : <JoinForm {...props} />}
              {room.paused && <LineList {...props} />}
              <WhoHosts {...props} />
            </>
          ) : (
            <b role="status">{headcount(room)}</b>
          )}
        </section>
        {isHost(room) && (
          <p class="note">{t`Is there a TV or a projector? The big screen shows everyone the code and the game.`}</p>
        )}
        <OwnInvite {...props} />
      </div>
    </main>
  );
}

function EveningOver({ room }: { room: RoomView }): VNode {
  useTitle(podiumHeadline(room));
  return (
    <main class="room stack evening-over">
      <Podium room={room} />
      <div class="stack">
        <Standings room={room} />
        <Link class="button" to="/">{t`Start a new game`}</Link>
      </div>
    </main>
  );
}

/** The match on the device of whoever plays against the crowd. */
function CrowdHostPage({ room, session }: MatchProps): VNode {
  const strip = (
    <>
      <VoteStrip room={room} session={session} />
      <Cheers session={session} />
    </>
  );
  return (
    <MatchPage {...{ room, session, strip }}>
      <VoteCounts room={room} />
    </MatchPage>
  );
}
