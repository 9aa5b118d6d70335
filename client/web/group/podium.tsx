import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { Confetti } from "../room/outcome.tsx";
import { nameFor } from "../session/wording.ts";
import { type Ranked, winnersOf } from "./ranks.ts";
import "./podium.css";

const MOST_ON_A_STEP = 3;

export function podiumHeadline(room: RoomView): string {
  const [first, second] = winnersOf(room);
  if (!first) return t`Thanks for playing!`;
  const name = nameFor(first);
  return second?.rank === 1 ? t`It's a tie at the top!` : t`${name} wins the evening!`;
}

/** The three best results of the evening, and who had them. */
export function Podium({ room }: { room: RoomView }): VNode {
  const winners = winnersOf(room);
  return (
    <div class="podium baize">
      <h1>{podiumHeadline(room)}</h1>
      {winners.length === 0 ? <p>{t`Nobody won a match this time.`}</p> : <Confetti />}
      <ol>
        {[1, 2, 3].map((rank) => (
          <Step key={rank} rank={rank} people={winners.filter((each) => each.rank === rank)} />
        ))}
      </ol>
    </div>
  );
}

function Step({ rank, people }: { rank: number; people: Ranked[] }): VNode {
  const shown = people.length > MOST_ON_A_STEP ? people.slice(0, MOST_ON_A_STEP - 1) : people;
  const more = people.length - shown.length;
  const [first] = people;
  const wins = first?.wins ?? 0;
  return (
    <li data-rank={rank} aria-hidden={!first}>
      {first && rank === 1 && (
        <svg viewBox="0 0 48 36" aria-hidden="true">
          <path d="M8 33 3 9l12 9 9-15 9 15 12-9-5 24z" />
        </svg>
      )}
      {shown.map((person) => (
        <b key={person.id}>{nameFor(person)} </b>
      ))}
      {more > 0 && <span>{plural(more, { one: "and # more", other: "and # more" })} </span>}
      <p>
        <strong aria-hidden="true">{rank}</strong> {first && plural(wins, { one: "# win", other: "# wins" })}
      </p>
    </li>
  );
}
