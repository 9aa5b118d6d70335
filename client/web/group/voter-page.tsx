import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type MatchRoom, shownChoice, WRITE_IN } from "../../../shared/protocol/views.ts";
import { isCastAgain } from "../../voter.ts";
import type { PromptText } from "../room/board.tsx";
import { MatchPage } from "../room/match-page.tsx";
import { gameUi, type MatchProps, type VisitProps } from "../session/game-ui.ts";
import { refusalText } from "../session/refusals.ts";
import { useOnReturn } from "../ui/hooks.ts";
import { Link } from "../ui/router.tsx";
import { hostOf, StoppedStrip, whyStopped } from "./host.tsx";
import { nameOfChoice, VoteClock, VoteCounts } from "./votes.tsx";

/** The match on the phone of one of the crowd. */
export function VoterPage(props: VisitProps & MatchProps): VNode {
  const { room, session } = props;
  const { Ballot } = gameUi(room.game);
  const ballots = useBallots(props);
  const { isLockedOut } = ballots;
  const chosen = ballots.choiceIn(room.vote);
  const isOpen = room.vote !== undefined && session.phase.value === "ready";
  const stopped = whyStopped(room);
  const { name } = hostOf(room);
  const whyNoBallot = (): string | undefined => {
    if (room.closed) return t`${name} has ended the game. Thanks for playing!`;
    if (isLockedOut) return refusalText({ reason: "voter_locked_out" });
    return room.status === "playing"
      ? undefined
      : t`Stay here if you'd like another. ${name} starts the next match.`;
  };
  const reason = whyNoBallot();
  return (
    <MatchPage
      room={room}
      session={session}
      customText={isLockedOut ? undefined : customPrompt(room, chosen)}
      strip={stopped ? <StoppedStrip text={stopped} /> : <VoteResult room={room} ballots={ballots} />}
      clock={<VoteClock room={room} session={session} />}
      controls={
        reason ? (
          <div class="place">
            <p>{reason}</p>
            <Link class="quiet" to="/">{t`Start a game of your own`}</Link>
          </div>
        ) : (
          <Ballot {...{ room, chosen, isOpen }} onChoose={(choice) => isOpen && ballots.cast(choice)} />
        )
      }
    >
      <VoteCounts room={room} />
    </MatchPage>
  );
}

function customPrompt(room: MatchRoom, chosen: string | undefined): PromptText | undefined {
  if (!room.vote) return undefined;
  if (!chosen) return { text: t`Tap to vote`, isYours: true };
  const choice = nameOfChoice(room, chosen);
  return { text: t`Your vote: ${choice}.`, detail: t`You can change it.`, isYours: false };
}

/** Whether the crowd went along with this voter. */
function VoteResult({ room, ballots }: { room: MatchRoom; ballots: Ballots }): VNode | null {
  const { lastVote } = room;
  const cast = ballots.choiceIn(lastVote);
  // No view tells which write-in won.
  const own = cast === WRITE_IN && lastVote?.choice === WRITE_IN ? undefined : cast;
  const hasAgreed = own !== undefined && own === lastVote?.choice;
  const result = (): string => {
    const { name } = hostOf(room);
    if (!lastVote) return t`You're in the crowd, playing against ${name}.`;
    const choice = nameOfChoice(room, lastVote.choice);
    if (!own) return t`The crowd chose ${choice}.`;
    const yours = nameOfChoice(room, own);
    return hasAgreed
      ? t`The crowd agreed with you: ${choice}.`
      : t`You chose ${yours}, but the crowd chose ${choice}.`;
  };
  if (room.closed || (ballots.isLockedOut && !lastVote)) return null;
  return (
    <p class="stage-strip" role="status" data-tone={hasAgreed ? "good" : undefined}>
      {result()}
    </p>
  );
}

interface Ballots {
  /** What this player chose in the open vote, or in the one before. */
  choiceIn(vote: { id: string } | undefined): string | undefined;
  cast(choice: string): void;
  isLockedOut: boolean;
}

/** A voter's own ballots: those cast here, and the one that the server has from any of their tabs. */
function useBallots({ room, session, link }: VisitProps): Ballots {
  const { connection } = session;
  const { ballot, lockedOut } = session.state.value.voter ?? {};
  const [choices, setChoices] = useState(new Map<string, string | undefined>());
  const choiceIn: Ballots["choiceIn"] = (vote) => vote && choices.get(vote.id);
  const note = (id: string, choice: string | undefined): void =>
    setChoices((all) => new Map([...all].filter(([each]) => each !== id).slice(-1)).set(id, choice));
  const askAgain = (): void => void connection.watch(room.code, { spectate: link.watch });

  useEffect(() => ballot && note(ballot.vote, ballot.choice), [ballot]);
  useEffect(() => {
    if (lockedOut && !room.locked) askAgain();
  }, [lockedOut, room.locked]);
  // They may have voted in another tab meanwhile.
  useOnReturn(askAgain);

  const cast = async (choice: string): Promise<void> => {
    const id = room.vote?.id;
    // The page may be showing a vote that has closed.
    if (!id || id !== connection.state.room?.vote?.id) return;
    const before = choiceIn(room.vote);
    note(id, shownChoice(choice));
    const reply = await connection.vote(gameUi(room.game).moveFor(choice.replace(WRITE_IN, "")));
    if (reply.ok || isCastAgain(reply.error)) return;
    note(id, before);
    await session.report(reply.error);
  };
  return { choiceIn, cast, isLockedOut: Boolean(lockedOut && room.locked) };
}
