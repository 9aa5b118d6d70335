import { type RoomView, WRITE_IN } from "../../shared/protocol/views.ts";
import { isHost, isMember } from "../roles.ts";
import { peopleIn } from "./players.ts";
import { counted, type Line, seconds, toned } from "./text.ts";

/** How the crowd's vote went, which comes before the move that it chose. */
export function voteLines(before: RoomView | undefined, { lastVote }: RoomView): Line[] {
  if (!before || !lastVote || lastVote.id === before.lastVote?.id) return [];
  const counts = Object.entries(lastVote.counts).sort(([, one], [, other]) => other - one);
  const isTie = counts[0]?.[1] === counts[1]?.[1];
  const split = counts.map(([choice, count]) => `${nameOfChoice(choice)} ${count}`).join(", ");
  return [
    `The crowd voted: ${split}.${isTie ? ` The tie was drawn by lot: ${nameOfChoice(lastVote.choice)}.` : ""}`,
  ];
}

function nameOfChoice(choice: string): string {
  return choice === WRITE_IN ? "a whole word" : choice;
}

/** News of a pause, the host, an open vote, the line and the standings. */
export function groupNews(before: RoomView | undefined, room: RoomView): Line[] {
  return [pauseNews, hostNews, closingNews, standingsNews, lineNews]
    .flatMap((news) => news(before, room))
    .map((text) => toned("news", text));
}

function pauseNews(before: RoomView | undefined, room: RoomView): string[] {
  if (room.paused === before?.paused) return [];
  if (!room.paused) return room.podium || room.closed ? [] : ["The game is on."];
  const state = room.gathering ? "The host has yet to start the game." : "The game is paused.";
  return [isHost(room) ? "The game is paused. Type /resume to let it go on." : state];
}

function hostNews(before: RoomView | undefined, room: RoomView): string[] {
  const { ownerId, owner, takeOverInMs } = room;
  const name =
    ownerId && ownerId !== before?.ownerId && peopleIn(room).find(({ id }) => id === ownerId)?.name;
  const news = name ? [owner ? "You are the host now." : `${name} is the host.`] : [];
  if (takeOverInMs === undefined || before?.takeOverInMs !== undefined) return news;
  return [
    ...news,
    `The host is away. You can /take-over ${takeOverInMs > 0 ? `in ${seconds(takeOverInMs)}` : "now"}.`,
  ];
}

function closingNews(before: RoomView | undefined, { vote, you }: RoomView): string[] {
  if (vote?.endsInMs === undefined) return [];
  if (before?.vote?.id === vote.id && before.vote.endsInMs !== undefined) return [];
  return [
    `The vote closes in ${seconds(vote.endsInMs)}.${you === null ? "" : " Type /close to close it now."}`,
  ];
}

function standingsNews(before: RoomView | undefined, { standings = [], podium, status }: RoomView): string[] {
  const isEnd = podium && !before?.podium;
  if (!isEnd && (status !== "finished" || before?.status === "finished")) return [];
  const wins = standings.map(({ name, wins }) => `${name} ${counted(wins, "win")}`);
  return [
    ...(isEnd ? ["The evening is over."] : []),
    ...(wins.length > 0 ? [`Standings: ${wins.join(", ")}`] : []),
  ];
}

function lineNews(before: RoomView | undefined, room: RoomView): string[] {
  if (!room.line || room.podium) return [];
  const news: string[] = [];
  if (!before?.line)
    news.push(
      `The winner stays on here.${isMember(room) ? "" : " Type /queue and your name to take a turn."}`,
    );
  const place = placeOf(room);
  if (place > 0 && place !== placeOf(before))
    news.push(place === 1 ? "You are next in line." : `You are number ${place} in line.`);
  const isKnown = before?.lineMovesInMs !== undefined && before.status === room.status;
  if (room.lineMovesInMs === undefined || isKnown) return news;
  const wait = seconds(room.lineMovesInMs);
  if (room.status !== "playing") news.push(`The next match starts in ${wait}.`);
  else if (room.you !== null)
    news.push(`Someone is waiting in line, so the next move is due within ${wait}.`);
  return news;
}

/** The viewer's place in line from 1, or 0. */
function placeOf(room: RoomView | undefined): number {
  return (room?.line?.findIndex(({ id }) => id === room.yourId) ?? -1) + 1;
}
