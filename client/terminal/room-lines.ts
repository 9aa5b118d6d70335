import { isDeepStrictEqual } from "node:util";
import type { SeatView } from "../../shared/protocol/views.ts";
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
export function* narrate(earlier: RoomView | undefined, latest: RoomView): Iterable<Line> {
  const before = earlier?.sitting === latest.sitting ? earlier : undefined;
  // Whoever has just left is still spoken of by name.
  const occupant = (seat: Seat): SeatView | null => latest.seats[seat] ?? before?.seats[seat] ?? null;
  const room: RoomView = { ...latest, seats: [occupant(0), occupant(1)] };
  const hasNewTerms = !before || !isDeepStrictEqual([before.game, before.options], [room.game, room.options]);
  if (hasNewTerms) yield toned("strong", introduction(room));
  yield* voteLines(before, room);
  if (hasMatch(room)) {
    const game = gameNamed(room.game);
    const sameMatch = before?.match === room.match && hasMatch(before) ? before : undefined;
    yield* game.narrate(sameMatch, room, hasNewTerms);
    if (room.status === "finished" && sameMatch?.status !== "finished") {
      if (room.ending === "abandoned") yield whyStopped(latest);
      yield* [...earlyEnding(room), ...game.result(room), ...tallyOf(room)];
    }
  }
  // A closed room shows its last players as away, though nobody is coming back.
  const others = room.closed ? [] : SEATS.filter((seat) => seat !== room.you);
  const news = [
    ...others.flatMap((seat) => [...seatNews(before, latest, seat, nameOf(room, seat))]),
    ...ownNews(earlier, latest),
    ...proposalNews(before, latest),
    ...groupNews(earlier, latest),
  ];
  for (const text of news) yield toned("news", text);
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

function whyStopped(room: RoomView): string {
  const areBothSeated = !room.closed && !hasFreeSeat(room);
  if (areBothSeated && isUnhurried(room) && !room.line) return "The match was called off. Nobody loses.";
  if (areBothSeated && room.turnSeconds !== undefined && !room.podium)
    return "Both players ran out of time twice, so the match has stopped.";
  return "The match has stopped.";
}

function* earlyEnding(room: RoomView): Iterable<Line> {
  const { ending, winner, you } = room;
  if (typeof winner !== "number" || !ending || ending === "played" || ending === "abandoned") return;
  const action = { resigned: "resigned", left: "left the match", claimed: "stayed away too long" }[ending];
  yield `${you === otherSeat(winner) ? "You" : nameOf(room, otherSeat(winner))} ${action}.`;
}

function* tallyOf(room: RoomView): Iterable<Line> {
  const nameFor = (seat: Seat): string => (seat === room.you && playsBot(room) ? "You" : nameOf(room, seat));
  const wins = seatsInOrder(room).map((seat) => `${nameFor(seat)} ${room.tally[seat]}`);
  if (room.match > 1) yield toned("quiet", `Wins so far: ${wins.join(", ")}`);
}

function* seatNews(before: RoomView | undefined, room: RoomView, seat: Seat, name: string): Iterable<string> {
  const [was, is] = [before?.seats[seat], room.seats[seat]];
  if (before && was && !is) yield* vacancyNews(before, room, name);
  if (!is) return;
  if (before && !was) yield `${name} is back in their seat.`;
  if (is.online !== (was?.online ?? true)) yield `${name} is ${is.online ? "back" : "away"}.`;
  const lapse = is.online ? "have not moved" : "are still away";
  if (isUnhurried(room)) {
    const isKnown = was?.online === false && before?.callOffInMs !== undefined;
    if (!is.online && room.callOffInMs !== undefined && !isKnown) yield THE_GAME_WAITS;
  } else if (room.claimInMs !== undefined) {
    if (before?.claimInMs === undefined)
      yield `If they ${lapse} in ${seconds(room.claimInMs)}, you can /claim the win.`;
  } else if (room.removeInMs !== undefined && before?.removeInMs === undefined) {
    yield `If they ${lapse} in ${seconds(room.removeInMs)}, you can /remove them and play someone else.`;
  }
  if (room.rematch === seat && before?.rematch !== seat) yield `${name} would like to play again.`;
}

function* vacancyNews(before: RoomView, room: RoomView, name: string): Iterable<string> {
  if (!room.leaver?.removed) {
    if (before.status === "finished") yield `${name} has left the room.`;
  } else if (!room.removed) {
    const wasThere = before.seats.every((occupant) => occupant?.online && !occupant.bot && !occupant.crowd);
    const canLock = wasThere && isHost(room) && !room.public;
    yield `${name} was removed.${canLock ? " To keep them out, type /lock and send the new link." : ""}`;
  }
}

/** What only the viewer is told. */
function* ownNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  if (room.renamed && !before?.renamed) {
    const name =
      room.you === null ? peopleIn(room).find(({ id }) => id === room.yourId)?.name : nameOf(room, room.you);
    yield `That name can't be shown here, so you are ${name}. Type /name and another to change it.`;
  }
  const { aheadLines } = gameNamed(room.game);
  if (aheadLines && room.ahead?.move && !isDeepStrictEqual(room.ahead, before?.ahead)) yield aheadLines.made;
  if (room.idleInMs !== undefined && before?.idleInMs === undefined)
    yield `Are you still there? Move within ${seconds(room.idleInMs)}, or the other player can go on without you.`;
  if (before && room.key !== undefined && room.key !== before.key && isMember(before))
    yield "The room is locked, and links sent before no longer give a seat.";
}

function* proposalNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  const { proposal } = room;
  if (!proposal || proposal.id === before?.proposal?.id) return;
  const terms = termsOf(proposal);
  if (room.line || proposal.seat === null) yield `The next match will be ${terms}.`;
  else if (proposal.seat === room.you) yield `You have offered ${terms}.`;
  else yield `${nameOf(room, proposal.seat)} would like to play ${terms}.`;
}
