import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasMatch } from "../../../shared/protocol/views.ts";
import { MatchPage } from "../room/match-page.tsx";
import { WaitingRoom } from "../room/waiting-room.tsx";
import type { MatchProps, VisitProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Cheers } from "./cheers.tsx";
import { groupRules, isGathering } from "./group.ts";
import { VoterPage } from "./voter-page.tsx";
import { Tally, turnout, VoteClock } from "./votes.tsx";
import "./group.css";

/** A room in which everyone who is watching plays as one. */
export function CrowdRoom(props: VisitProps): VNode | null {
  const { room, session } = props;
  const [isInviting, setInviting] = useState(isGathering(room));
  if (!hasMatch(room)) return null;
  if (room.you === null) return <VoterPage {...props} room={room} />;
  if (isInviting) {
    const { spectators } = room;
    return (
      <WaitingRoom {...props}>
        <p>{groupRules(room)}</p>
        <b role="status">
          {plural(spectators, {
            0: "Nobody is here yet.",
            one: "# person is here.",
            other: "# people are here.",
          })}
        </b>
        <Button kind="button primary" onClick={() => setInviting(false)}>{t`Start playing`}</Button>
      </WaitingRoom>
    );
  }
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
  const { vote, status } = room;
  const close = (): unknown =>
    session.isSending("room:close-vote") || session.attempt(session.connection.closeVote());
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
