import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { parse, type Requests } from "../protocol/requests.ts";
import { shownChoice, WRITE_IN } from "../protocol/views.ts";
import { pick } from "../random.ts";
import { withSeat } from "../seat.ts";
import type { Change } from "./change.ts";
import type { BallotCounts, Context } from "./context.ts";
import { type Game, gameOf } from "./game.ts";
import { playMove } from "./match.ts";
import { matchInPlay, type Room, seatHeldBy, seatOf } from "./room.ts";

export function countVoters(ballots: BallotCounts): number {
  return Object.values(ballots).reduce((sum, count) => sum + count, 0);
}

/** The counts with no voter's own text in them. */
export function shownCounts(ballots: BallotCounts): BallotCounts {
  return Object.fromEntries(contenders(ballots).map(([choice, count]) => [shownChoice(choice), count]));
}

/** The choices that can win, with their counts. */
function contenders(ballots: BallotCounts): [string, number][] {
  return Object.entries(ballots).filter(([choice]) => choice !== WRITE_IN);
}

/** Enough of a player's id to know them among a room's voters, and short, since a room may keep thousands. */
export function voterTag(player: string): string {
  return player.slice(0, 8);
}

/** Whether a player, who goes by any of these ids, came after the room was locked. */
export function isLockedOut({ lock }: Room, ids: readonly string[]): boolean {
  return lock !== undefined && !ids.some((id) => lock.voters.includes(voterTag(id)));
}

/** Lets those whom one node had as the room was locked go on voting. */
export function withVoters(room: Room, tags: readonly string[]): Room {
  const { lock } = room;
  return { ...room, lock: lock && { id: lock.id, voters: [lock.voters, ...tags].join(" ") } };
}

/** What a player's ballot is counted as, or why it is not counted. */
export function readBallot(
  room: Room,
  player: string,
  request: Requests["room:vote"],
  game: Game,
): string | Refusal {
  const move = parse(game.schemas.move, request.move, "move");
  if (move instanceof Refusal) return move;
  if (seatOf(room, player) !== null) return refuse("seated_voter");
  if (room.vote?.id !== request.vote || !game.voting) return refuse("vote_closed");
  return game.voting.choiceOf(room.match?.state, move);
}

/** The seated person closes the vote early. */
export function closeVote(room: Room, id: string, context: Context): Change | Refusal {
  if (room.vote?.id !== id) return refuse("vote_closed");
  if (room.pause) return refuse("paused");
  if (countVoters(context.presence.ballots) === 0) return refuse("no_ballots");
  return playCrowd(room, context);
}

export function withClosingTime(room: Room, closesAt: number | undefined): Room {
  return { ...room, vote: room.vote && { ...room.vote, closesAt } };
}

/** Plays the commonest choice. A tie is drawn by lot. */
export function playCrowd(room: Room, context: Context): Change {
  const { games, presence, random } = context;
  const { voting } = gameOf(room, games);
  const [match, seat] = [matchInPlay(room), seatHeldBy(room, "crowd")];
  if (!room.vote || !match || seat === null || !voting)
    throw new Error("The crowd is not voting in this room.");
  const { id, turn } = room.vote;
  const ranked = contenders(presence.ballots);
  const most = Math.max(...ranked.map(([, count]) => count));
  const [choice] = pick(
    ranked.filter(([, count]) => count === most),
    random,
  );
  const lastVote = { id, turn, counts: shownCounts(presence.ballots), choice: shownChoice(choice) };
  const closed = { ...room, vote: undefined, lastVote };
  const change = playMove(closed, match, seat, voting.moveFor(choice), context);
  if (change instanceof Refusal) throw new Error(`The crowd's move was refused: ${change.error.message}`);
  return change;
}

/** A vote that has its closing time keeps it. */
export function withVoteSeconds(room: Room, voteSeconds: number | undefined): Room {
  const seat = seatHeldBy(room, "crowd");
  if (seat === null || voteSeconds === undefined) return room;
  return { ...room, seats: withSeat(room.seats, seat, { kind: "crowd", voteSeconds }) };
}
