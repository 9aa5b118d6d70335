import type { VNode } from "preact";
import { tellsOf } from "../../../../shared/games/rps/tells.ts";
import type { MatchRoom, PastRound, RoomView } from "../../../../shared/protocol/views.ts";
import { sidesOf } from "../../app/wording.ts";
import { Icon } from "../../ui/icon.tsx";
import { Hand } from "./hand.tsx";
import { reasonFor, roundsOfMatch, rpsRounds, verdictOn } from "./rounds.ts";
import { TellsChart } from "./tells-chart.tsx";
import "./record.css";

export function Record({ room, rounds }: { room: MatchRoom<"rps">; rounds: PastRound[] }): VNode {
  const played = roundsOfMatch(room, rounds);
  return (
    <>
      <section class="card stack">
        <h2>Round by round</h2>
        {played.length === 0 && <small>Rock beats scissors, scissors beats paper, paper beats rock.</small>}
        <Rounds room={room} rounds={rounds.filter(({ match }) => match === room.match)} />
      </section>
      {room.status === "finished" && room.you !== null && (
        <TellsChart tells={tellsOf(rpsRounds(rounds), room.you)} />
      )}
    </>
  );
}

export function Rounds({ room, rounds }: { room: RoomView; rounds: PastRound[] }): VNode {
  return (
    <ol class="rounds">
      {rpsRounds(rounds).map(({ round }, index) => (
        <li key={round.turn}>
          <small>{index + 1}</small>
          <span class="spoken">{`${reasonFor(room, round)}. ${verdictOn(room, round)}.`}</span>
          {sidesOf(room).map((seat) => (
            <i key={seat} data-seat={seat} data-won={round.winner === seat}>
              {round.missed === seat ? <Icon name="close" /> : <Hand shape={round.throws[seat]} />}
            </i>
          ))}
        </li>
      ))}
    </ol>
  );
}
