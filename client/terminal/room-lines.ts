import { BOT_LEVELS } from "../../shared/games/levels.ts";
import { hasMatch, type RoomView } from "../../shared/protocol/views.ts";
import { otherSeat, SEATS, type Seat } from "../../shared/seat.ts";
import { faceOf } from "./games/registry.ts";
import { facesBot, nameOf, seatsInOrder } from "./players.ts";
import { counted, type Line, toned } from "./text.ts";

/** Everything that has changed between two views of a room, in words. */
export function narrate(earlier: RoomView | undefined, latest: RoomView): Line[] {
  const before = earlier?.sitting === latest.sitting ? earlier : undefined;
  // Whoever has just left is still spoken of by name.
  const seats: RoomView["seats"] = [
    latest.seats[0] ?? before?.seats[0] ?? null,
    latest.seats[1] ?? before?.seats[1] ?? null,
  ];
  const room = { ...latest, seats };
  const news = SEATS.filter((seat) => seat !== room.you).flatMap((seat) =>
    seatNews(before, latest, seat, nameOf(room, seat)),
  );
  return [
    ...(before ? [] : [toned("strong", introduction(room))]),
    ...matchLines(before?.match === room.match ? before : undefined, room, causeOf(room, latest)),
    ...news.map((text) => toned("news", text)),
  ];
}

function introduction(room: RoomView): string {
  const { title, levels, modes } = faceOf(room.game);
  const [first, second] = seatsInOrder(room);
  if (room.status === "waiting") return `${title}, room ${room.code}: waiting for a second player.`;
  if (room.you === null) return `${title}: watching ${nameOf(room, first)} and ${nameOf(room, second)}.`;
  const level = BOT_LEVELS.find((each) => each === room.seats[second]?.bot);
  const mode = modes?.find((each) => hasMatch(room) && each.isPlayedIn(room));
  if (level) return `${title} against the CPU (${level}). ${(mode?.levels ?? levels)[level]}`;
  return `${title}: you are ${nameOf(room, first)}, against ${nameOf(room, second)}. Type /help for chat and more.`;
}

function matchLines(before: RoomView | undefined, room: RoomView, cause: Line[]): Line[] {
  if (!hasMatch(room)) return [];
  const face = faceOf(room.game);
  const lines = face.narrate(before && hasMatch(before) ? before : undefined, room);
  const hasJustFinished = room.status === "finished" && before?.status !== "finished";
  return hasJustFinished ? [...lines, ...cause, ...face.result(room), ...tallyOf(room)] : lines;
}

function causeOf(room: RoomView, latest: RoomView): Line[] {
  const { ending, winner } = room;
  if (ending === "abandoned") {
    const isTheClock = !latest.seats.includes(null);
    return [
      isTheClock ? "Both players ran out of time twice, so the match has stopped." : "The match has stopped.",
    ];
  }
  if (winner === null || winner === "draw" || ending === undefined || ending === "played") return [];
  const deed = { resigned: "resigned", left: "left the match", claimed: "stayed away too long" }[ending];
  return [`${winner === room.you || room.you === null ? nameOf(room, otherSeat(winner)) : "You"} ${deed}.`];
}

function tallyOf(room: RoomView): Line[] {
  if (room.match < 2) return [];
  const nameFor = (seat: Seat): string => (seat === room.you && facesBot(room) ? "You" : nameOf(room, seat));
  const wins = seatsInOrder(room).map((seat) => `${nameFor(seat)} ${room.tally[seat]}`);
  return [toned("quiet", `Wins so far: ${wins.join(", ")}`)];
}

function seatNews(before: RoomView | undefined, room: RoomView, seat: Seat, name: string): string[] {
  const [was, is] = [before?.seats[seat], room.seats[seat]];
  if (!is) return was && before?.status === "finished" ? [`${name} has left the room.`] : [];
  const news: string[] = [];
  if (is.online !== (was?.online ?? true)) news.push(`${name} is ${is.online ? "back" : "away"}.`);
  if (room.claimInMs !== undefined && before?.claimInMs === undefined) {
    news.push(
      `If they are still away in ${counted(Math.ceil(room.claimInMs / 1_000), "second")}, you can /claim the win.`,
    );
  }
  if (room.rematch === seat && before?.rematch !== seat) news.push(`${name} would like to play again.`);
  return news;
}
