import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { isTemporary } from "../../retry.ts";
import { MatchPage } from "../room/match-page.tsx";
import type { PromptText } from "../room/prompt.tsx";
import type { VisitProps } from "../session/game-ui.ts";
import { gameUi, type MatchProps } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import { Link } from "../ui/router.tsx";
import { withStorage } from "../ui/storage.ts";
import { Tally, VoteClock } from "./votes.tsx";
import "./group.css";

/** The match on the phone of one of the crowd. */
export function VoterPage(props: VisitProps & MatchProps): VNode {
  const { room, session } = props;
  const { Ballot } = gameUi(room.game);
  const ballots = useBallots(props);
  const chosen = ballots.choiceIn(room.vote);
  const isOpen = room.vote !== undefined && session.phase.value === "ready";
  const name = nameOf(room, room.host);
  return (
    <MatchPage
      room={room}
      session={session}
      customText={customPrompt(room, chosen)}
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

function customPrompt(room: MatchRoom, chosen: string | undefined): PromptText | undefined {
  if (!room.vote) return undefined;
  if (!chosen) return { text: t`Tap to vote`, isYours: true };
  const choice = gameUi(room.game).nameChoice(chosen);
  return { text: t`Your vote: ${choice}.`, detail: t`You can change it.`, isYours: false };
}

/** Whether the crowd went along with this voter. */
function Verdict({ room, ballots }: { room: MatchRoom; ballots: Ballots }): VNode {
  const { lastVote } = room;
  const { nameChoice } = gameUi(room.game);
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

interface Ballots {
  /** What this tab chose in the open vote, or in the one before. */
  choiceIn(vote: { id: string } | undefined): string | undefined;
  cast(choice: string): void;
}

/** A voter's own ballots. The tab keeps them through a reload. */
function useBallots({ room, session }: VisitProps): Ballots {
  const { connection } = session;
  const key = `${room.code} ballots`;
  const [choices, setChoices] = useState(
    () => new URLSearchParams(withStorage(() => sessionStorage.getItem(key)) ?? ""),
  );
  useEffect(() => void withStorage(() => sessionStorage.setItem(key, `${choices}`)), [choices]);
  const choiceIn: Ballots["choiceIn"] = (vote) => (vote && choices.get(vote.id)) ?? undefined;
  const note = (id: string, choice: string | undefined): void =>
    setChoices((all) => {
      const earlier = [...all].filter(([each]) => each !== id).slice(-1);
      return new URLSearchParams(choice ? [...earlier, [id, choice]] : earlier);
    });

  const cast = async (choice: string): Promise<void> => {
    const id = room.vote?.id;
    // The page may be showing a vote that has closed.
    if (!id || id !== connection.state.room?.vote?.id) return;
    const before = choiceIn(room.vote);
    note(id, choice);
    const reply = await connection.vote(gameUi(room.game).moveFor(choice));
    // After a temporary fault, the connection sends the ballot again.
    if (!reply.ok && !isTemporary(reply.error)) note(id, before);
  };

  // A reload may have cut off the ballot, so it is sent again.
  useEffect(() => {
    const kept = choiceIn(room.vote);
    if (kept) void cast(kept);
  }, []);
  return { choiceIn, cast };
}
