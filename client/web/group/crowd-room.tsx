import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { hasMatch } from "../../../shared/protocol/views.ts";
import { MatchPage } from "../room/match-page.tsx";
import { WaitingRoom } from "../room/waiting-room.tsx";
import type { MatchProps, VisitProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Cheers } from "./cheers.tsx";
import { groupRules, headcount } from "./group.ts";
import { HoldUp } from "./host.tsx";
import { VoterPage } from "./voter-page.tsx";
import { Tally, turnout, VoteClock } from "./votes.tsx";
import "./group.css";

/** A room in which everyone who is watching plays as one. */
export function CrowdRoom(props: VisitProps): VNode | null {
  const { room, session } = props;
  if (!hasMatch(room)) return null;
  if (room.gathering) {
    return (
      <WaitingRoom {...props}>
        <p>{groupRules(room)}</p>
        <b role="status">{headcount(room)}</b>
      </WaitingRoom>
    );
  }
  if (room.you === null) return <VoterPage {...props} room={room} />;
  const match = { room, session };
  return (
    <MatchPage
      {...match}
      notice={
        <>
          <HostStrip {...match} />
          <Cheers session={session} />
        </>
      }
    >
      <Tally room={room} />
    </MatchPage>
  );
}

function HostStrip({ room, session }: MatchProps): VNode | null {
  const { vote, status, paused } = room;
  const close = (): unknown =>
    session.isSending("room:close-vote") || session.attempt(session.connection.closeVote());
  if (paused) return <HoldUp text={[t`Paused.`, vote?.voters ? turnout(vote) : ""].join(" ")} />;
  if (status !== "playing") return null;
  return (
    <div class="stage-strip">
      <p>{vote ? turnout(vote) : t`The crowd is waiting for you.`}</p>
      <VoteClock room={room} session={session} />
      {vote && vote.voters > 0 && (
        <Button resting={session.phase.value !== "ready"} onClick={close}>{t`Close the vote`}</Button>
      )}
    </div>
  );
}
