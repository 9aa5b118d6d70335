import { type RoomView, WRITE_IN } from "../../shared/protocol/views.ts";
import { isHost, isMember } from "../roles.ts";
import { peopleIn } from "./players.ts";
import { counted, type Line, seconds } from "./text.ts";

/** How the crowd's vote went, which comes before the move that it chose. */
export function* voteLines(before: RoomView | undefined, { lastVote }: RoomView): Iterable<Line> {
  if (!before || !lastVote || lastVote.id === before.lastVote?.id) return;
  const counts = Object.entries(lastVote.counts).sort(([, one], [, other]) => other - one);
  const isTie = counts[0]?.[1] === counts[1]?.[1];
  const split = counts.map(([choice, count]) => `${nameOfChoice(choice)} ${count}`).join(", ");
  yield `The crowd voted: ${split}.${isTie ? ` The tie was drawn by lot: ${nameOfChoice(lastVote.choice)}.` : ""}`;
}

function nameOfChoice(choice: string): string {
  return choice === WRITE_IN ? "a whole word" : choice;
}

export function* groupNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  for (const news of [pauseNews, hostNews, voteNews, standingsNews, lineNews]) yield* news(before, room);
}

function* pauseNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  if (room.paused === before?.paused) return;
  if (room.paused && isHost(room)) yield "The game is paused. Type /resume to let it go on.";
  else if (room.paused) yield room.gathering ? "The host has yet to start the game." : "The game is paused.";
  else if (!room.podium && !room.closed) yield "The game is on.";
}

function* hostNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  const { ownerId, owner, takeOverInMs } = room;
  const host = ownerId && peopleIn(room).find(({ id }) => id === ownerId);
  if (host && ownerId !== before?.ownerId)
    yield owner ? "You are the host now." : `${host.name} is the host.`;
  if (takeOverInMs !== undefined && before?.takeOverInMs === undefined)
    yield `The host is away. You can /take-over ${takeOverInMs > 0 ? `in ${seconds(takeOverInMs)}` : "now"}.`;
}

function* voteNews(before: RoomView | undefined, { vote, you }: RoomView): Iterable<string> {
  const isKnown = before?.vote?.id === vote?.id && before?.vote?.endsInMs !== undefined;
  if (vote?.endsInMs !== undefined && !isKnown)
    yield `The vote closes in ${seconds(vote.endsInMs)}.${you === null ? "" : " Type /close to close it now."}`;
}

function* standingsNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  const hasEveningEnded = room.podium && !before?.podium;
  const hasMatchEnded = room.status === "finished" && before?.status !== "finished";
  if (hasEveningEnded) yield "The evening is over.";
  if ((hasEveningEnded || hasMatchEnded) && room.standings?.length)
    yield `Standings: ${room.standings.map(({ name, wins }) => `${name} ${counted(wins, "win")}`).join(", ")}`;
}

function* lineNews(before: RoomView | undefined, room: RoomView): Iterable<string> {
  if (!room.line || room.podium) return;
  if (!before?.line)
    yield `The winner stays on here.${isMember(room) ? "" : " Type /queue and your name to take a turn."}`;
  const place = placeOf(room);
  if (place > 0 && place !== placeOf(before))
    yield place === 1 ? "You are next in line." : `You are number ${place} in line.`;
  const isKnown = before?.lineMovesInMs !== undefined && before.status === room.status;
  if (room.lineMovesInMs === undefined || isKnown) return;
  const wait = seconds(room.lineMovesInMs);
  if (room.status !== "playing") yield `The next match starts in ${wait}.`;
  else if (room.you !== null) yield `Someone is waiting in line, so the next move is due within ${wait}.`;
}

/** The viewer's place in line from 1, or 0. */
function placeOf(room: RoomView | undefined): number {
  return (room?.line?.findIndex(({ id }) => id === room.yourId) ?? -1) + 1;
}
