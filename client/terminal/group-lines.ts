import type { RoomView } from "../../shared/protocol/views.ts";
import { isMember } from "../roles.ts";
import { counted, type Line, seconds, toned } from "./text.ts";

/** How the crowd's vote went, which comes before the move that it chose. */
export function voteLines(before: RoomView | undefined, { lastVote }: RoomView): Line[] {
  if (!before || !lastVote || lastVote.id === before.lastVote?.id) return [];
  const counts = Object.entries(lastVote.counts).sort(([, one], [, other]) => other - one);
  const isTie = counts[0]?.[1] === counts[1]?.[1];
  const split = counts.map(([choice, count]) => `${choice} ${count}`).join(", ");
  return [`The crowd voted: ${split}.${isTie ? ` The tie was drawn by lot: ${lastVote.choice}.` : ""}`];
}

/** News of an open vote, the line and the standings. */
export function groupNews(before: RoomView | undefined, room: RoomView): Line[] {
  return [...closingNews(before, room), ...standingsNews(before, room), ...lineNews(before, room)].map(
    (text) => toned("news", text),
  );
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
  if (room.owner && before?.line && !before.owner) news.push("You are the host now.");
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
