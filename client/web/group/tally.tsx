import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { votingOf } from "../games/voting.ts";
import "./tally.css";

const MOST_BARS = 5;

/** The open vote's counts, if they are no secret and there are any, or else how the last vote split. */
export function Tally({ room }: { room: RoomView }): VNode | null {
  const { vote, lastVote } = room;
  const live = vote?.voters ? vote.counts : undefined;
  const counts = live ?? lastVote?.counts;
  if (!counts) return null;
  const { Sign, nameChoice } = votingOf(room.game);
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
      <ol>
        {bars.map(([choice, count]) => (
          <li key={choice} data-played={choice === played} style={{ "--share": count / most }}>
            <span class="sign">
              {Sign && <Sign choice={choice} />}
              <b class={Sign && "spoken"}>{nameChoice(choice)}</b>
            </span>{" "}
            <i />
            <b>{count}</b>
          </li>
        ))}
      </ol>
      {played && most === second && <small>{t`It was a tie, so chance decided.`}</small>}
    </section>
  );
}
