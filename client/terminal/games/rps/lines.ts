import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import type { Tell, Tells } from "../../../../shared/games/rps/tells.ts";
import { atMatchPoint } from "../../../../shared/games/rps/view.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../shared/seat.ts";
import { nameOf, playsBot, seatsInOrder, toneOf } from "../../players.ts";
import { type Line, toned } from "../../text.ts";

type Room = MatchRoom<"rps">;

const KEYS = "Type r/p/s, rock/paper/scissors or 1/2/3 to throw; 4, q or quit to leave.";
const REPLAYED =
  "Both players ran out of time, so the round is played again. If both miss again, the match stops as a draw.";

export function* narrateRps(before: Room | undefined, room: Room): Iterable<Line> {
  const { last, mine, thrown, target, replayed } = room.view;
  const sameTurn = before?.turn === room.turn ? before.view : undefined;
  if (!before && room.status === "playing")
    yield toned("quiet", `First to ${target}.${room.you === null ? "" : ` ${KEYS}`}`);
  if (last && last.turn !== before?.view.last?.turn) yield roundLine(room, last);
  if (room.status === "playing" && !sameTurn) yield* scoreLines(room);
  if (replayed && !sameTurn?.replayed) yield toned("news", REPLAYED);
  const [, other] = seatsInOrder(room);
  if (mine && !thrown[other] && !sameTurn?.mine)
    yield toned("quiet", `You threw ${mine}. Waiting for ${nameOf(room, other)}…`);
}

export function rpsResult(room: Room): Line[] {
  if (room.winner === null || room.winner === "draw") return ["NOBODY WINS."];
  const { score, last } = room.view;
  const late = room.ending === "played" ? last?.missed : undefined;
  const cause = late === undefined ? "" : `, when ${scoreName(room, late)} ran out of time`;
  return [
    toned(toneOf(room, room.winner), `${scoreName(room, room.winner).toUpperCase()} WINS!`),
    toned("quiet", `The match ended ${score[room.winner]} to ${score[otherSeat(room.winner)]}${cause}.`),
  ];
}

function* scoreLines(room: Room): Iterable<Line> {
  const scores = seatsInOrder(room).map((seat) => `${scoreName(room, seat)} score: ${room.view.score[seat]}`);
  yield scores.join(" ");
  const [leader, alsoLeader] = atMatchPoint(room.view);
  // Against the bot, the lines stay the classic ones, which scripts read.
  if (leader === undefined || playsBot(room)) return;
  if (alsoLeader === undefined) yield toned("news", `Match point to ${scoreName(room, leader)}.`);
  else yield toned("news", "This round decides it.");
}

function roundLine(room: Room, { throws, winner, missed }: RpsRound): Line {
  if (winner === "draw") return `${throws[0]} - ${throws[1]} - it's a draw.`;
  const throwOf = (seat: Seat): string => `${scoreName(room, seat)}'s ${throws[seat]}`;
  const text =
    missed === undefined
      ? `${throwOf(winner)} beats ${throwOf(otherSeat(winner))}`
      : `${scoreName(room, missed)} ran out of time, and loses the round`;
  return toned(toneOf(room, winner), text);
}

function scoreName(room: Room, seat: Seat): string {
  if (!playsBot(room)) return nameOf(room, seat);
  return seat === room.you ? "player" : "cpu";
}

const MOMENTS = { any: "", win: " after a win", loss: " after a loss", draw: " after a draw" };

/** The player's habit in one sentence, or that there is none. */
export function tellSentence({ tell }: Tells): string {
  if (tell === "too soon") return "Your matches here are too short to show a habit yet.";
  if (tell === "none") return "No habit shows in all your matches here so far.";
  return `You have a habit: in all your matches here, you ${habitText(tell)} ${tell.count} times out of ${tell.total}.`;
}

function habitText(tell: Tell): string {
  switch (tell.kind) {
    case "favours":
      return `threw ${tell.throw}`;
    case "avoids":
      return `stayed away from ${tell.throw}`;
    case "cycles":
      return `kept to the order ${tell.direction === "forwards" ? "rock, paper, scissors" : "rock, scissors, paper"}`;
    case "repeats":
      return `threw the same again${MOMENTS[tell.after]}`;
    case "switches":
      return `changed your throw${MOMENTS[tell.after]}`;
    case "alternates":
      return "went back to the throw before last";
    case "copies":
      return "copied the other player's last throw";
    case "counters":
      return "threw what beats the other player's last throw";
  }
}
