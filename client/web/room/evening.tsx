import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName, PastMatch, RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { parseLink } from "../../links.ts";
import { gameUi, isGame, type RoomProps } from "../session/game-ui.ts";
import { useFetched } from "../session/requests.tsx";
import { labelOf, nameOf, scoreLine, sidesOf } from "../session/wording.ts";
import { Icon } from "../ui/icon.tsx";
import "./evening.css";

/** The running score across both games, and each finished match, the latest first. */
export function Evening({ matches, ...props }: RoomProps & { matches: PastMatch[] }): VNode {
  const { room } = props;
  const [near, far] = sidesOf(room).map((seat) => labelOf(room, seat));
  return (
    <section class="card stack evening" aria-label={t`Matches so far`}>
      <h2>{t`Matches so far`}</h2>
      <p>
        {near} <b>{scoreLine(room, room.tally)}</b> {far}
      </p>
      <ol>
        {matches
          .toReversed()
          .map(
            (past) => isGame(past.game) && <Match key={past.match} past={past} game={past.game} {...props} />,
          )}
      </ol>
    </section>
  );
}

type PastMatchProps = RoomProps & { past: PastMatch; game: GameName };

function Match(props: PastMatchProps): VNode {
  const { room, past, game } = props;
  // A result's link may be to a match that others have followed.
  const [isLinked] = useState(
    () => past.match < room.match && parseLink(location.href)?.match === past.match,
  );
  const [isOpen, setOpen] = useState(isLinked);
  return (
    <li data-seat={past.winner}>
      <details
        open={isOpen}
        ref={isLinked ? bringIntoView : undefined}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>
          <span>
            <b>{gameUi(game).title}</b> <small>{resultOf(room, past)}</small>
          </span>
          <Icon name="next" />
        </summary>
        {isOpen && <RoundsOf {...props} />}
      </details>
    </li>
  );
}

function RoundsOf({ room, session, past, game }: PastMatchProps): VNode {
  const { Rounds } = gameUi(game);
  const { answer, error } = useFetched(() => session.connection.matchHistory(past.match));
  if (!answer)
    return <small>{error ? t`The rounds didn't load. Close this and open it again.` : t`One moment…`}</small>;
  if (answer.rounds.length === 0) return <small>{t`No round was finished.`}</small>;
  return <Rounds room={room} rounds={answer.rounds} />;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

function resultOf(room: RoomView, { winner, score }: PastMatch): string {
  if (winner === "draw") return t`Nobody won`;
  const name = nameOf(room, winner);
  const [own, theirs] = [score[winner], score[otherSeat(winner)]];
  // After a resignation, say, the score is not what decided it.
  if (own <= theirs) return winner === room.you ? t`You won` : t`${name} won`;
  return winner === room.you ? t`You won ${own}–${theirs}` : t`${name} won ${own}–${theirs}`;
}
