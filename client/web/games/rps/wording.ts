import { t } from "@lingui/core/macro";
import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import type { Throw } from "../../../../shared/games/rps/throws.ts";
import type { RoomView } from "../../../../shared/protocol/views.ts";
import { nameOf } from "../../session/wording.ts";

export function throwName(name: Throw): string {
  return { rock: t`Rock`, paper: t`Paper`, scissors: t`Scissors` }[name];
}

export function firstTo(target: number): string {
  return t`First to ${target}`;
}

/** Why a round went as it did. */
export function reasonFor(room: RoomView, { throws, winner, missed }: RpsRound): string {
  if (missed !== undefined) {
    const name = nameOf(room, missed);
    return missed === room.you ? t`You ran out of time.` : t`${name} ran out of time.`;
  }
  if (winner === "draw") {
    return {
      rock: t`Rock meets rock.`,
      paper: t`Paper meets paper.`,
      scissors: t`Scissors meets scissors.`,
    }[throws[0]];
  }
  return {
    rock: t`Rock beats scissors.`,
    paper: t`Paper beats rock.`,
    scissors: t`Scissors beats paper.`,
  }[throws[winner]];
}

/** Who took a round, as a headline. */
export function verdictOn(room: RoomView, { winner }: RpsRound): string {
  if (winner === "draw") return t`A draw`;
  const name = nameOf(room, winner);
  return winner === room.you ? t`You win the round` : t`${name} wins the round`;
}

/** A whole round, for someone who did not see it. */
export function accountOf(room: RoomView, round: RpsRound): string {
  return `${reasonFor(room, round)} ${verdictOn(room, round)}.`;
}

/** A headline and a line beneath it, for a round in which both ran out of time. */
export function replayNotice(): [string, string] {
  return [t`Nobody threw in time`, t`The round starts again. If nobody throws this time, the match stops.`];
}
