import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import type { Throw } from "../../../../shared/games/rps/throws.ts";
import { atMatchPoint } from "../../../../shared/games/rps/view.ts";
import type { MatchRoom, PastRound } from "../../../../shared/protocol/views.ts";
import { otherSeat, type Pair, SEATS, type Seat, type Winner } from "../../../../shared/seat.ts";
import type { StageProps } from "../../session/game-ui.ts";
import { nameOf, sidesOf } from "../../session/wording.ts";
import { measure } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { AlarmClock, Hand } from "./hand.tsx";
import { chosenThrow, roundsOfMatch } from "./rounds.ts";
import { reasonFor, replayNotice, verdictOn } from "./wording.ts";
import "./stage.css";

/** A quick opponent's next throw cannot clear a reveal before it has been seen for this long. */
const LEAST_REVEAL_MS = 2_000;

/** The fewest points that make a sweep, and that a comeback makes up. */
const FEAT = { sweep: 3, comeback: 2 };

type Props = StageProps<MatchRoom<"rps">>;

/** Shows one round at a time: the last one's reveal, or else the one being chosen. */
export function Stage(props: Props): VNode {
  const { room, upcoming, outcome } = props;
  const revealed = useRevealedRound(props);
  const isShaking = upcoming !== undefined && "throws" in upcoming && upcoming.missed === undefined;
  const [headline, detail] = revealed
    ? [verdictOn(room, revealed), reasonFor(room, revealed)]
    : captionFor(room, isShaking);
  const isReady = (seat: Seat): boolean =>
    isShaking || room.view.thrown[seat] || (seat === room.you && chosenThrow(props) !== undefined);
  const sides = sidesOf(room);
  return (
    <>
      <p class="stakes" aria-live="polite">
        {room.status === "playing" ? stakeText(room) : featText(room, props.rounds ?? [])}
      </p>
      <div class="headline">
        {outcome ?? (
          <p key={revealed?.turn}>
            <strong>{headline}</strong>
            {detail}
          </p>
        )}
      </div>
      <Duel
        sides={sides}
        throws={revealed?.throws ?? ["rock", "rock"]}
        missed={revealed?.missed}
        motion={revealed ? "shown" : isShaking ? "shaking" : "idle"}
        winner={room.winner ?? revealed?.winner}
      />
      <div class="readiness">
        {room.status === "playing" &&
          !revealed &&
          sides.map((seat) =>
            isReady(seat) ? (
              <span key={seat} class="tag ready">
                <Icon name="check" /> {t`Ready`}
              </span>
            ) : (
              <span key={seat} class="tag">
                {room.seats[seat]?.online ? t`Choosing…` : t`Away`}
              </span>
            ),
          )}
      </div>
    </>
  );
}

/** The last round, until a person starts on the next. A match that was cut short ends on no round. */
function useRevealedRound(props: Props): RpsRound | null {
  const { room, upcoming } = props;
  const { last, thrown, replayed } = room.view;
  const [seenTurn, setSeenTurn] = useState(last?.turn);
  useEffect(() => {
    const timer = setTimeout(() => setSeenTurn(last?.turn), LEAST_REVEAL_MS);
    return () => clearTimeout(timer);
  }, [last?.turn]);

  if (room.status === "finished") return room.ending === "played" ? last : null;
  if (upcoming || replayed || chosenThrow(props)) return null;
  const hasSomeoneThrown = SEATS.some((seat) => thrown[seat] && !room.seats[seat]?.bot);
  return hasSomeoneThrown && seenTurn === last?.turn ? null : last;
}

function captionFor(room: MatchRoom<"rps">, isShaking: boolean): [string, string] {
  const { last, replayed } = room.view;
  if (isShaking) return [t`Rock, paper, scissors…`, ""];
  if (replayed) return replayNotice();
  const reason = last && reasonFor(room, last);
  return [t`Ready…`, reason ? t`Last round: ${reason}` : ""];
}

function stakeText(room: MatchRoom<"rps">): string | undefined {
  const [leader, alsoLeader] = atMatchPoint(room.view);
  if (leader === undefined) return undefined;
  if (alsoLeader !== undefined) return t`The next point decides it.`;
  const name = nameOf(room, leader);
  return leader === room.you ? t`You have match point.` : t`${name} has match point.`;
}

/** What was special about a match that has been won. */
function featText(room: MatchRoom<"rps">, rounds: PastRound[]): string | undefined {
  const { winner, ending, view } = room;
  if (ending !== "played" || typeof winner !== "number" || view.target < FEAT.sweep) return undefined;
  if (view.score[otherSeat(winner)] === 0) return t`A clean sweep!`;
  let behind = 0;
  const hasTrailed = roundsOfMatch(room, rounds).some((round) => {
    if (round.winner !== "draw") behind += round.winner === winner ? -1 : 1;
    return behind >= FEAT.comeback;
  });
  return hasTrailed ? t`What a comeback!` : undefined;
}

const measureDuel = measure((width, height) => width >= 1.35 * height);

interface DuelProps {
  /** The seats from left to right. */
  sides: Pair<Seat>;
  throws: Pair<Throw>;
  /** The seat that ran out of time, and so threw nothing. */
  missed?: Seat | undefined;
  motion: "idle" | "shaking" | "shown";
  winner?: Winner | undefined;
}

/** Two arms that reach in from the sides. */
function Duel({ sides, throws, missed, motion, winner }: DuelProps): VNode {
  return (
    <div class={`duel ${motion}`} ref={measureDuel}>
      {sides.map((seat) => (
        <div
          key={seat}
          class="side"
          data-seat={seat}
          data-won={winner === undefined || winner === "draw" ? null : winner === seat}
        >
          {seat === missed ? (
            <AlarmClock />
          ) : (
            <div class="arm">
              <Hand shape={throws[seat]} seat={seat} />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}

export function Poster(): VNode {
  return <Duel sides={[0, 1]} throws={["scissors", "paper"]} motion="shown" />;
}
