import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import type { Seat } from "../../../shared/seat.ts";
import { gameUi, type MatchProps, soloOf } from "../session/game-ui.ts";
import { labelOf, levelName, scoreLine, sidesOf } from "../session/wording.ts";
import { measure } from "../ui/hooks.ts";
import { Bubbles } from "./reactions.tsx";
import "./scoreboard.css";

/** More pips than this do not fit a phone. */
const MOST_PIPS = 5;

const measureBoard = measure((width) => width >= 24);

export function Scoreboard({ room, session }: MatchProps): VNode {
  const ui = gameUi(room.game);
  const [near, far] = sidesOf(room);
  const tally = scoreLine(room, room.tally);
  const solo = soloOf(room, session.history.value.rounds);
  if (solo) {
    return (
      <div class="solo-strip">
        <h2>{solo.title}</h2> {solo.tally && <b>{solo.tally}</b>}
      </div>
    );
  }
  return (
    <div class="scoreboard" ref={measureBoard}>
      <Player room={room} seat={near} />
      <p class="standing">
        {ui.progress(room)}
        {room.tally.some(Boolean) && <b>{t`Matches ${tally}`}</b>}
      </p>
      <Player room={room} seat={far} />
      <Bubbles room={room} session={session} />
    </div>
  );
}

/** A longer name than this is marked, so that the style sheets can shrink and wrap it. */
const SHORT_NAME = 11;

export function Name({ name }: { name: string }): VNode {
  const letters = name.trim().length;
  return (
    <b class="name" data-long={letters > SHORT_NAME} style={{ "--letters": letters }}>
      {name}
    </b>
  );
}

function Player({ room, seat }: { room: MatchRoom; seat: Seat }): VNode {
  const points = room.view.score[seat];
  const player = room.seats[seat];
  const target = gameUi(room.game).target?.(room) ?? 0;
  const isAway = !player?.online && !room.closed;
  const role = seat === room.you ? t`you` : player?.bot && levelName(player.bot);
  return (
    <div class="player" data-seat={seat}>
      <b class="points" key={points}>
        {points}
      </b>
      <p>
        <Name name={player || room.leaver ? labelOf(room, seat) : t`Free seat`} />
        <small data-away={isAway}>
          {target <= MOST_PIPS &&
            Array.from({ length: target }, (_, pip) => <i key={pip} data-won={pip < points} />)}
          {isAway ? <em>{player ? t`away` : t`gone`}</em> : role && <span>{role}</span>}
        </small>
      </p>
    </div>
  );
}
