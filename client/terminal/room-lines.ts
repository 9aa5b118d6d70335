import { isDeepStrictEqual } from "node:util";
import { BOT_LEVELS, hasMatch, type RoomView, type ShownTerms } from "../../shared/protocol/views.ts";
import { otherSeat, SEATS, type Seat } from "../../shared/seat.ts";
import { isHost, isMember, isUnhurried } from "../roles.ts";
import { gameNamed, isGame } from "./games/registry.ts";
import { groupNews, voteLines } from "./group-lines.ts";
import { hasFreeSeat, nameOf, peopleIn, playsBot, seatsInOrder } from "./players.ts";
import { type Line, seconds, toned } from "./text.ts";

const THE_GAME_WAITS =
  "They owe a move, and the game will wait. You can press Ctrl+C and come back later, or /call-off after 5 minutes.";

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
  const hasNewTerms = !before || !isDeepStrictEqual([before.game, before.options], [room.game, room.options]);
  return [
    ...(hasNewTerms ? [toned("strong", introduction(room))] : []),
    ...voteLines(before, room),
    ...matchLines(
      before?.match === room.match ? before : undefined,
      room,
      causeOf(room, latest),
      hasNewTerms,
    ),
    ...[...news, ...ownNews(earlier, latest), ...proposalNews(before, latest)].map((text) =>
      toned("news", text),
    ),
    ...groupNews(earlier, latest),
  ];
}

/** A game and its options, in a few words. */
export function termsOf({ game, summary }: ShownTerms): string {
  return `${isGame(game) ? gameNamed(game).title : game} (${summary})`;
}

function introduction(room: RoomView): string {
  const { title, levels, modes, oneTry } = gameNamed(room.game);
  const [first, second] = seatsInOrder(room);
  if (room.status === "waiting") return `${title}, room ${room.code}: waiting for a second player.`;
  if (room.you === null) return `${title}: watching ${nameOf(room, first)} and ${nameOf(room, second)}.`;
  const onlyMatch = hasMatch(room) && oneTry?.(room);
  if (onlyMatch) return `${onlyMatch}. You have one try.`;
  const level = BOT_LEVELS.find((each) => each === room.seats[second]?.bot);
  const mode = modes?.find((each) => hasMatch(room) && each.isPlayedIn(room));
  if (level) return `${title} against the CPU (${level}). ${(mode?.levels ?? levels)[level]}`;
  return `${title}: you are ${nameOf(room, first)}, against ${nameOf(room, second)}. Type /help for chat and more.`;
}

function matchLines(
  before: RoomView | undefined,
  room: RoomView,
  cause: Line[],
  hasNewTerms: boolean,
): Line[] {
  if (!hasMatch(room)) return [];
  const game = gameNamed(room.game);
  const lines = game.narrate(before && hasMatch(before) ? before : undefined, room, hasNewTerms);
  const hasJustFinished = room.status === "finished" && before?.status !== "finished";
  return hasJustFinished ? [...lines, ...cause, ...game.result(room), ...tallyOf(room)] : lines;
}

function causeOf(room: RoomView, latest: RoomView): Line[] {
  const { ending, winner } = room;
  if (ending === "abandoned") {
    if (latest.closed) return ["The match has stopped."];
    const isCalledOff = !hasFreeSeat(latest) && isUnhurried(latest) && !latest.line;
    if (isCalledOff) return ["The match was called off. Nobody loses."];
    const isTheClock = !hasFreeSeat(latest) && latest.turnSeconds !== undefined && !latest.podium;
    return [
      isTheClock ? "Both players ran out of time twice, so the match has stopped." : "The match has stopped.",
    ];
  }
  if (winner === null || winner === "draw" || ending === undefined || ending === "played") return [];
  const action = {
    resigned: "resigned",
    left: "left the match",
    claimed: "stayed away too long",
  }[ending];
  return [`${winner === room.you || room.you === null ? nameOf(room, otherSeat(winner)) : "You"} ${action}.`];
}

function tallyOf(room: RoomView): Line[] {
  if (room.match < 2) return [];
  const nameFor = (seat: Seat): string => (seat === room.you && playsBot(room) ? "You" : nameOf(room, seat));
  const wins = seatsInOrder(room).map((seat) => `${nameFor(seat)} ${room.tally[seat]}`);
  return [toned("quiet", `Wins so far: ${wins.join(", ")}`)];
}

function seatNews(before: RoomView | undefined, room: RoomView, seat: Seat, name: string): string[] {
  const [was, is] = [before?.seats[seat], room.seats[seat]];
  if (!is) return before && was ? vacancyNews(before, room, name) : [];
  const news: string[] = [];
  if (before && !was) news.push(`${name} is back in their seat.`);
  if (is.online !== (was?.online ?? true)) news.push(`${name} is ${is.online ? "back" : "away"}.`);
  const lapse = is.online ? "have not moved" : "are still away";
  if (isUnhurried(room)) {
    const isKnown = was?.online === false && before?.callOffInMs !== undefined;
    if (!is.online && room.callOffInMs !== undefined && !isKnown) news.push(THE_GAME_WAITS);
  } else if (room.claimInMs !== undefined) {
    if (before?.claimInMs === undefined)
      news.push(`If they ${lapse} in ${seconds(room.claimInMs)}, you can /claim the win.`);
  } else if (room.removeInMs !== undefined && before?.removeInMs === undefined) {
    news.push(`If they ${lapse} in ${seconds(room.removeInMs)}, you can /remove them and play someone else.`);
  }
  if (room.rematch === seat && before?.rematch !== seat) news.push(`${name} would like to play again.`);
  return news;
}

function vacancyNews(before: RoomView, room: RoomView, name: string): string[] {
  if (!room.leaver?.removed) return before.status === "finished" ? [`${name} has left the room.`] : [];
  if (room.removed) return [];
  const wasThere = before.seats.every((occupant) => occupant?.online && !occupant.bot && !occupant.crowd);
  const canLock = wasThere && isHost(room) && !room.public;
  return [`${name} was removed.${canLock ? " To keep them out, type /lock and send the new link." : ""}`];
}

/** What only the viewer is told. */
function ownNews(before: RoomView | undefined, room: RoomView): string[] {
  const news: string[] = [];
  if (room.renamed && !before?.renamed) {
    const name =
      room.you === null ? peopleIn(room).find(({ id }) => id === room.yourId)?.name : nameOf(room, room.you);
    news.push(`That name can't be shown here, so you are ${name}. Type /name and another to change it.`);
  }
  const made =
    room.ahead?.move !== undefined &&
    !isDeepStrictEqual(room.ahead, before?.ahead) &&
    gameNamed(room.game).aheadLines?.made;
  if (made) news.push(made);
  if (room.idleInMs !== undefined && before?.idleInMs === undefined)
    news.push(
      `Are you still there? Move within ${seconds(room.idleInMs)}, or the other player can go on without you.`,
    );
  if (before && room.key !== undefined && room.key !== before.key && isMember(before))
    news.push("The room is locked, and links sent before no longer give a seat.");
  return news;
}

function proposalNews(before: RoomView | undefined, room: RoomView): string[] {
  const { proposal } = room;
  if (!proposal || proposal.id === before?.proposal?.id) return [];
  if (room.line || proposal.seat === null) return [`The next match will be ${termsOf(proposal)}.`];
  const offer =
    proposal.seat === room.you ? "You have offered" : `${nameOf(room, proposal.seat)} would like to play`;
  return [`${offer} ${termsOf(proposal)}.`];
}
