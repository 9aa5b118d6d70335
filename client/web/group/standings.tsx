import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { Confetti } from "../room/board.tsx";
import { Name } from "../room/scoreboard.tsx";
import { nameFor } from "../session/wording.ts";
import { measure } from "../ui/hooks.ts";
import { andMore } from "./wording.ts";
import "./podium.css";

type Ranked = NonNullable<RoomView["standings"]>[number] & { rank: number };

/** The standings with each person's rank. Those with equal wins share one, and the next is not skipped. */
function ranked(room: RoomView): Ranked[] {
  // A host may have removed someone for their name, which must not stay on the screen.
  const standings = room.standings?.filter(({ removed }) => !removed) ?? [];
  const levels = [...new Set(standings.map(({ wins }) => wins))];
  return standings.map((row) => ({ ...row, rank: levels.indexOf(row.wins) + 1 }));
}

function winnersOf(room: RoomView): Ranked[] {
  return ranked(room).filter(({ wins }) => wins > 0);
}

/** Matches won this evening, best first, once there has been a match. */
export function Standings({ room, most }: { room: RoomView; most?: number }): VNode | null {
  const rows = ranked(room).slice(0, most);
  if (rows.length === 0) return null;
  return (
    <section class="card stack" aria-label={t`Matches won`}>
      <h2>{t`Matches won`}</h2>
      <ul class="people">
        {rows.map((row) => (
          <li key={row.id} data-first={row.rank === 1 && row.wins > 0}>
            <i>{row.wins > 0 ? row.rank : "–"}</i> <Name name={nameFor(row)} />{" "}
            <small>{row.id === room.yourId && t`you`}</small> <strong>{row.wins}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

const MOST_NAMES_A_RANK = 3;

const measurePodium = measure();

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
    <div class="podium baize" ref={measurePodium}>
      <h1>{podiumHeadline(room)}</h1>
      {winners.length === 0 ? <p>{t`Nobody won a match this time.`}</p> : <Confetti />}
      <ol>
        {[1, 2, 3].map((rank) => (
          <PodiumPlace key={rank} rank={rank} people={winners.filter((each) => each.rank === rank)} />
        ))}
      </ol>
    </div>
  );
}

function PodiumPlace({ rank, people }: { rank: number; people: Ranked[] }): VNode {
  const shown = people.length > MOST_NAMES_A_RANK ? people.slice(0, MOST_NAMES_A_RANK - 1) : people;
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
        <Name key={person.id} name={`${nameFor(person)} `} />
      ))}
      {more > 0 && <span>{andMore(more)} </span>}
      <p>
        <strong aria-hidden="true">{rank}</strong> {first && plural(wins, { one: "# win", other: "# wins" })}
      </p>
    </li>
  );
}
