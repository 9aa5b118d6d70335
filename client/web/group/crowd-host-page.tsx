import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { MatchPage } from "../room/match-page.tsx";
import type { MatchProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Cheers } from "./cheers.tsx";
import { StoppedStrip } from "./host.tsx";
import { turnout, VoteClock, VoteCounts } from "./votes.tsx";
import "./group.css";

/** The match on the device of whoever plays against the crowd. */
export function CrowdHostPage({ room, session }: MatchProps): VNode {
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

function VoteStrip({ room, session }: MatchProps): VNode | null {
  const { vote, status, paused } = room;
  const close = (): unknown =>
    session.isSending("room:close-vote") || session.attempt(session.connection.closeVote());
  if (paused) return <StoppedStrip text={[t`Paused.`, vote?.voters ? turnout(vote) : ""].join(" ")} />;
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
