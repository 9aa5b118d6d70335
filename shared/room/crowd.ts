import type { Game } from "../games/game.ts";
import { parse } from "../protocol/parse.ts";
import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import type { Requests } from "../protocol/requests.ts";
import { pick } from "../random.ts";
import { withSeat } from "../seat.ts";
import { type Change, changeTo } from "./change.ts";
import { voteMs } from "./clocks.ts";
import type { BallotCounts, Context } from "./context.ts";
import { playMove } from "./match.ts";
import { matchInPlay, type Room, seatHeldBy, seatOf } from "./room.ts";

type Vote = NonNullable<Room["vote"]>;

export function countVoters(ballots: BallotCounts): number {
  return Object.values(ballots).reduce((sum, count) => sum + count, 0);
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
  if (countVoters(context.presence.ballots) === 0) return refuse("no_ballots");
  return playCrowd(room, room.vote, context);
}

/** What ballots and time do to an open vote. Undefined if nothing. */
export function runVote(room: Room, vote: Vote, context: Context): Change | undefined {
  const { now, presence } = context;
  const closingAt = (closesAt: number | undefined): Change =>
    changeTo({ ...room, vote: { ...vote, closesAt } });
  const hasBallots = countVoters(presence.ballots) > 0;
  if (vote.closesAt === undefined) return hasBallots ? closingAt(now + voteMs(room)) : undefined;
  if (now < vote.closesAt) return undefined;
  // The ballots went with a node, so the vote waits for a first one again.
  if (!hasBallots) return closingAt(undefined);
  // After a fault, the voters get the whole time to come back in.
  const fairAt = presence.servingSince + voteMs(room);
  return fairAt > now ? closingAt(fairAt) : playCrowd(room, vote, context);
}

/** Plays the commonest choice. A tie is drawn by lot. */
function playCrowd(room: Room, { id, turn }: Vote, context: Context): Change {
  const { game, presence, random } = context;
  const [match, seat] = [matchInPlay(room), seatHeldBy(room, "crowd")];
  if (!match || seat === null || !game.voting) throw new Error("The crowd is not playing in this room.");
  const counts = presence.ballots;
  const most = Math.max(...Object.values(counts));
  const choice = pick(
    Object.keys(counts).filter((each) => counts[each] === most),
    random,
  );
  const closed = { ...room, vote: undefined, lastVote: { id, turn, counts, choice } };
  const change = playMove(closed, match, seat, game.voting.moveFor(choice), context);
  if (change instanceof Refusal) throw new Error(`The crowd's move was refused: ${change.error.message}`);
  return change;
}

/** A vote that has its closing time keeps it. */
export function withVoteSeconds(room: Room, voteSeconds: number | undefined): Room {
  const seat = seatHeldBy(room, "crowd");
  if (seat === null || voteSeconds === undefined) return room;
  return { ...room, seats: withSeat(room.seats, seat, { kind: "crowd", voteSeconds }) };
}
