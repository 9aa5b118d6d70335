import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { votingOf } from "../games/voting.ts";
import { MatchPage } from "../room/match-page.tsx";
import type { Cue } from "../room/prompt.tsx";
import type { MatchProps } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import { Link } from "../ui/link.tsx";
import { type Ballots, useBallots } from "./ballots.ts";
import type { GroupProps } from "./group.ts";
import { Tally } from "./tally.tsx";
import { VoteClock } from "./vote-news.tsx";
import "./your-place.css";
import "./strip.css";

/** The match on the phone of one of the crowd. */
export function VoterPage(props: GroupProps & MatchProps): VNode {
  const { room, session } = props;
  const { Ballot } = votingOf(room.game);
  const ballots = useBallots(props);
  const chosen = ballots.choiceIn(room.vote);
  const isOpen = room.vote !== undefined && session.beat.value === "ready";
  const name = nameOf(room, room.host);
  return (
    <MatchPage
      room={room}
      session={session}
      cue={cueFor(room, chosen)}
      notice={<Verdict room={room} ballots={ballots} />}
      clock={<VoteClock room={room} session={session} />}
      controls={
        room.status === "playing" ? (
          <Ballot {...{ room, chosen, isOpen }} onChoose={(choice) => isOpen && ballots.cast(choice)} />
        ) : (
          <div class="place">
            <p>{t`Stay here if you'd like another. ${name} starts the next match.`}</p>
            <Link class="quiet" to="/">{t`Start a game of your own`}</Link>
          </div>
        )
      }
    >
      <Tally room={room} />
    </MatchPage>
  );
}

function cueFor(room: MatchRoom, chosen: string | undefined): Cue | undefined {
  if (!room.vote) return undefined;
  if (!chosen) return { text: t`Tap to vote`, isYours: true };
  const choice = votingOf(room.game).nameChoice(chosen);
  return { text: t`Your vote: ${choice}.`, detail: t`You can change it.`, isYours: false };
}

/** Whether the crowd went along with this voter. */
function Verdict({ room, ballots }: { room: MatchRoom; ballots: Ballots }): VNode {
  const { lastVote } = room;
  const { nameChoice } = votingOf(room.game);
  const own = ballots.choiceIn(lastVote);
  const hasAgreed = own !== undefined && own === lastVote?.choice;
  const verdict = (): string => {
    const name = nameOf(room, room.host);
    if (!lastVote) return t`You're in the crowd, playing against ${name}.`;
    const choice = nameChoice(lastVote.choice);
    if (!own) return t`The crowd chose ${choice}.`;
    const yours = nameChoice(own);
    return hasAgreed
      ? t`The crowd agreed with you: ${choice}.`
      : t`You chose ${yours}, but the crowd chose ${choice}.`;
  };
  return (
    <p class="stage-strip" role="status" data-tone={hasAgreed ? "good" : undefined}>
      {verdict()}
    </p>
  );
}
