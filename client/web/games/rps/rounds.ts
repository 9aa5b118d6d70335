import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import { THROWS, type Throw } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom, PastRound } from "../../../../shared/protocol/views.ts";
import type { StageProps } from "../../session/game-ui.ts";

export function rpsRounds(rounds: PastRound[]): PastRound<RpsRound>[] {
  return rounds.flatMap(({ match, round }) => ("throws" in round ? [{ match, round }] : []));
}

export function roundsOfMatch(room: MatchRoom<"rps">, rounds: PastRound[]): RpsRound[] {
  return rpsRounds(rounds).flatMap(({ match, round }) => (match === room.match ? [round] : []));
}

/** The viewer's throw, from the moment it is tapped until it is revealed. */
export function chosenThrow({ room, sent = [], upcoming }: StageProps<MatchRoom<"rps">>): Throw | undefined {
  if (upcoming && "throws" in upcoming && room.you !== null) {
    return upcoming.missed === room.you ? undefined : upcoming.throws[room.you];
  }
  return room.view.mine ?? sent.find((move) => "throw" in move)?.throw;
}

/** The throw that a ballot stands for. */
export function throwOf(choice: string): Throw {
  return THROWS.find((name) => name === choice) ?? "rock";
}
