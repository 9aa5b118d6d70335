import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import type { MatchRoom, PastRound, RoomView } from "../../../../shared/protocol/views.ts";
import { labelOf, sidesOf } from "../../session/wording.ts";
import { lazy } from "../../ui/lazy.tsx";
import { AlarmClock, Hand } from "./hand.tsx";
import { rpsRounds } from "./rounds.ts";
import { accountOf } from "./wording.ts";
import "./record.css";

const Habits = lazy(async () => (await import("./habits.tsx")).Habits);

/** As many as fit a phone beside the names. The style sheet has the same number of columns. */
const ROUNDS_IN_A_STRIP = 6;

export function Record({ room, rounds }: { room: MatchRoom<"rps">; rounds: PastRound[] }): VNode {
  const played = rounds.filter(({ match }) => match === room.match);
  return (
    <>
      <section class="card stack">
        <h2>{t`Round by round`}</h2>
        {played.length === 0 ? (
          <small>{t`Rock beats scissors, scissors beats paper, and paper beats rock.`}</small>
        ) : (
          <Rounds room={room} rounds={played} />
        )}
      </section>
      {room.status === "finished" && room.you !== null && (
        <Habits rounds={rpsRounds(rounds)} seat={room.you} />
      )}
    </>
  );
}

export function Rounds({ room, rounds }: { room: RoomView; rounds: PastRound[] }): VNode {
  const played = rpsRounds(rounds).map(({ round }) => round);
  const starts = [...played.keys()].filter((index) => index % ROUNDS_IN_A_STRIP === 0);
  return (
    <div class="rounds">
      {starts.map((start) => (
        <Strip key={start} room={room} played={played} start={start} />
      ))}
    </div>
  );
}

/** A few rounds side by side, with a row for each player. */
function Strip({ room, played, start }: { room: RoomView; played: RpsRound[]; start: number }): VNode {
  const sides = sidesOf(room);
  return (
    <div class="strip">
      <div class="row-names" aria-hidden="true">
        <small>{t`Round`}</small>
        {sides.map((seat) => (
          <b key={seat}>{seat === room.you ? t`You` : labelOf(room, seat)}</b>
        ))}
      </div>
      <ol start={start + 1}>
        {played.slice(start, start + ROUNDS_IN_A_STRIP).map((round, index) => (
          <li key={round.turn}>
            <small>{start + 1 + index}</small>
            <span class="spoken">{accountOf(room, round)}</span>
            {sides.map((seat) => (
              <i key={seat} data-seat={seat} data-won={round.winner === seat}>
                {round.missed === seat ? <AlarmClock /> : <Hand shape={round.throws[seat]} />}
              </i>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
