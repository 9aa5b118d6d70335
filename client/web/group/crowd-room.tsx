import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasMatch } from "../../../shared/protocol/views.ts";
import { MatchPage } from "../room/match-page.tsx";
import type { MatchProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Cheers } from "./cheers.tsx";
import { type GroupProps, isGathering } from "./group.ts";
import { Lobby } from "./lobby.tsx";
import { Tally } from "./tally.tsx";
import { turnout, VoteClock } from "./vote-news.tsx";
import { VoterPage } from "./voter-page.tsx";
import "./strip.css";

/** A room in which everyone who is watching plays as one. */
export function CrowdRoom(props: GroupProps): VNode | null {
  const { room, session } = props;
  const [isInviting, setInviting] = useState(isGathering(room));
  if (!hasMatch(room)) return null;
  if (room.you === null) return <VoterPage {...props} room={room} />;
  if (isInviting) {
    const { spectators } = room;
    return (
      <Lobby {...props}>
        <b role="status">
          {plural(spectators, {
            0: "Nobody is here yet.",
            one: "# person is here.",
            other: "# people are here.",
          })}
        </b>
        <Button kind="button primary" onClick={() => setInviting(false)}>{t`Start playing`}</Button>
      </Lobby>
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
        <Button resting={session.beat.value !== "ready"} onClick={close}>{t`Close the vote`}</Button>
      )}
    </div>
  );
}
