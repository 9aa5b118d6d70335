import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { type RoomView, WRITE_IN } from "../../../shared/protocol/views.ts";
import { Timer } from "../room/board.tsx";
import { gameUi, type MatchProps, type RoomProps } from "../session/game-ui.ts";
import { useSecondsLeft } from "../session/session.ts";
import { Button } from "../ui/button.tsx";
import { StoppedStrip } from "./host.tsx";
import "./votes.css";

const MOST_BARS = 5;

export function nameOfChoice({ game }: RoomView, choice: string): string {
  return choice === WRITE_IN ? t`a whole word` : gameUi(game).nameChoice(choice);
}

/** The open vote's counts, if they are no secret and there are any, or else how the last vote split. */
export function VoteCounts({ room }: { room: RoomView }): VNode | null {
  const { vote, lastVote } = room;
  const live = vote?.voters ? vote.counts : undefined;
  const counts = live ?? lastVote?.counts;
  if (!counts) return null;
  const { ChoiceIcon } = gameUi(room.game);
  const played = live ? undefined : lastVote?.choice;
  // The choice that won a tie by lot goes first.
  const bars = Object.entries(counts)
    .sort(([one, few], [other, many]) => many - few || Number(other === played) - Number(one === played))
    .slice(0, MOST_BARS);
  const [most = 1, second] = bars.map(([, count]) => count);
  const title = live ? t`Votes so far` : t`How the crowd voted`;
  return (
    <section class="card stack tally" aria-label={title}>
      <h2>{title}</h2>
      <ol style={{ "--digits": `${most}`.length }}>
        {bars.map(([choice, count]) => (
          <li key={choice} data-played={choice === played} style={{ "--share": count / most }}>
            <span class="sign" data-icon={ChoiceIcon !== undefined}>
              {ChoiceIcon && <ChoiceIcon choice={choice} />}
              {choice === WRITE_IN && <b aria-hidden="true">?</b>}
              <b
                class={ChoiceIcon || choice === WRITE_IN ? "spoken" : undefined}
                translate={choice.length > 1}
              >
                {nameOfChoice(room, choice)}
              </b>
            </span>{" "}
            <i />
            <b>{count}</b>
          </li>
        ))}
      </ol>
      {counts[WRITE_IN] && (
        <small>{live ? t`Some want to guess the word.` : t`Some wanted to guess the word.`}</small>
      )}
      {played && most === second && <small>{t`It was a tie, so chance decided.`}</small>}
    </section>
  );
}

/** How the open vote is going. */
export function turnout({ voters }: NonNullable<RoomView["vote"]>): string {
  return voters === 0
    ? t`The vote waits until someone votes.`
    : plural(voters, { one: "# person has voted.", other: "# people have voted." });
}

/** The time until the vote closes, once someone has voted. */
export function VoteClock({ room, session }: RoomProps): VNode {
  const latest = session.state.value.room?.vote;
  return (
    <Timer seconds={useSecondsLeft(session, latest?.id === room.vote?.id ? latest?.endsInMs : undefined)} />
  );
}

/** For whoever plays against the crowd. */
export function VoteStrip({ room, session }: MatchProps): VNode | null {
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
