import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../shared/seat.ts";
import { facesBot, nameOf, seatsInOrder, toneOf } from "../../players.ts";
import { type Line, toned } from "../../text.ts";

type Room = MatchRoom<"rps">;

const REPLAYED =
  "Both players ran out of time, so the round is played again. If both miss again, the match stops as a draw.";

export function narrateRps(before: Room | undefined, room: Room): Line[] {
  const { last, mine, thrown, target, replayed } = room.view;
  const lines: Line[] = [];
  if (!before && room.status === "playing") {
    const keys = "Type r/p/s, rock/paper/scissors or 1/2/3 to throw; 4, q or quit to leave.";
    lines.push(toned("quiet", `First to ${target}.${room.you === null ? "" : ` ${keys}`}`));
  }
  if (last && last.turn !== before?.view.last?.turn) lines.push(roundLine(room, last));
  if (room.status === "playing" && room.turn !== before?.turn) lines.push(scoreLine(room));
  if (replayed && !(before?.view.replayed && before.turn === room.turn)) lines.push(toned("news", REPLAYED));
  const [, other] = seatsInOrder(room);
  if (mine && !thrown[other] && !(before?.view.mine && before.turn === room.turn)) {
    lines.push(toned("quiet", `You threw ${mine}. Waiting for ${nameOf(room, other)}…`));
  }
  return lines;
}

export function rpsResult(room: Room): Line[] {
  if (room.winner === null || room.winner === "draw") return ["NOBODY WINS."];
  const { score, last } = room.view;
  const late = room.ending === "played" ? last?.missed : undefined;
  const cause = late === undefined ? "" : `, when ${classicName(room, late)} ran out of time`;
  return [
    toned(toneOf(room, room.winner), `${classicName(room, room.winner).toUpperCase()} WINS!`),
    toned("quiet", `The match ended ${score[room.winner]} to ${score[otherSeat(room.winner)]}${cause}.`),
  ];
}

function scoreLine(room: Room): Line {
  return seatsInOrder(room)
    .map((seat) => `${classicName(room, seat)} score: ${room.view.score[seat]}`)
    .join(" ");
}

function roundLine(room: Room, { throws, winner, missed }: RpsRound): Line {
  if (winner === "draw") return `${throws[0]} - ${throws[1]} - it's a draw.`;
  const throwOf = (seat: Seat): string => `${classicName(room, seat)}'s ${throws[seat]}`;
  const text =
    missed === undefined
      ? `${throwOf(winner)} beats ${throwOf(otherSeat(winner))}`
      : `${classicName(room, missed)} ran out of time, and loses the round`;
  return toned(toneOf(room, winner), text);
}

function classicName(room: Room, seat: Seat): string {
  if (!facesBot(room)) return nameOf(room, seat);
  return seat === room.you ? "player" : "cpu";
}
