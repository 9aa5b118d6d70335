import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import type { Throw } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom, PastRound, RoomView } from "../../../../shared/protocol/views.ts";
import { otherSeat } from "../../../../shared/seat.ts";
import { capitalised, who, wins } from "../../app/wording.ts";
import type { StageProps } from "../face.ts";

export function rpsRounds(rounds: PastRound[]): PastRound<RpsRound>[] {
  return rounds.flatMap(({ match, round }) => ("throws" in round ? [{ match, round }] : []));
}

export function roundsOfMatch(room: MatchRoom<"rps">, rounds: PastRound[]): RpsRound[] {
  return rpsRounds(rounds).flatMap(({ match, round }) => (match === room.match ? [round] : []));
}

/** "Rock beats scissors". */
export function reasonFor(room: RoomView, { throws, winner, missed }: RpsRound): string {
  if (missed !== undefined) return `${who(room, missed)} ran out of time`;
  if (winner === "draw") return `Both threw ${throws[0]}`;
  return `${capitalised(throws[winner])} beats ${throws[otherSeat(winner)]}`;
}

/** "You win the round". */
export function verdictOn(room: RoomView, { winner }: RpsRound): string {
  return winner === "draw" ? "A draw" : `${wins(room, winner)} the round`;
}

/** The viewer's throw, from the moment it is tapped until it is revealed. */
export function chosenThrow({ room, sent = [], upcoming }: StageProps<MatchRoom<"rps">>): Throw | undefined {
  if (upcoming && "throws" in upcoming && room.you !== null) {
    return upcoming.missed === room.you ? undefined : upcoming.throws[room.you];
  }
  return room.view.mine ?? sent.find((move) => "throw" in move)?.throw;
}
