import { addPoints, otherSeat, type Pair, type Seat } from "../seat.ts";
import { playBot, situationOf, stopMatch, takeStep, turnMs } from "./match.ts";
import { type Change, type Context, changeTo, type Match, matchInPlay, type Room } from "./room.ts";

const MINUTE_MS = 60_000;
export const IDLE_LIFE_MS = 7 * 24 * 60 * MINUTE_MS;

/** Expired rooms are swept on these boundaries, so that most moves leave the stored wake-up time alone. */
const SWEEP_MS = 10 * MINUTE_MS;

/** A deadline noticed this long after it passed means that the server was not serving. */
export const LATE_MS = 5_000;

/** A match stops once both players have missed this many deadlines in a row. */
const MISSES_TO_ABANDON = 2;

const CLAIM_WAIT_MS = { publicOrTimed: MINUTE_MS, otherwise: 5 * MINUTE_MS };

/** When the room next needs a tick, or sweeping away. */
export function wakeAt({ deadlineAt = Infinity, botMovesAt = Infinity, expiresAt }: Room): number {
  return Math.min(deadlineAt, botMovesAt, Math.ceil(expiresAt / SWEEP_MS) * SWEEP_MS);
}

/** What time alone does to a room: a bot's move or a missed deadline. Undefined if nothing is due. */
export function tick(room: Room, context: Context): Change | undefined {
  const { deadlineAt = Infinity, botMovesAt = Infinity } = room;
  const { now, servingSince } = context;
  const match = matchInPlay(room);
  if (!match || now < Math.min(deadlineAt, botMovesAt)) return undefined;
  if (now >= botMovesAt) return playBot(room, context);

  // Downtime forfeits nobody: after any, the player has a whole turn.
  const fairDeadlineAt = (now - deadlineAt > LATE_MS ? now : servingSince) + turnMs(room);
  if (fairDeadlineAt > now) return changeTo({ ...room, deadlineAt: fairDeadlineAt });
  return missDeadline({ ...room, deadlineAt: undefined }, match, context);
}

/** Applies the game's penalty, or stops a match in which nobody moves. */
function missDeadline(room: Room, match: Match, context: Context): Change {
  const missed = context.game
    .awaited(match.state)
    .reduce((counts, seat) => addPoints(counts, seat, 1), match.missed);
  if (missed.every((count) => count >= MISSES_TO_ABANDON))
    return stopMatch(room, match, "draw", "abandoned", context);
  return takeStep(
    room,
    { ...match, missed },
    context.game.timeOut(match.state, situationOf(room, context)),
    context,
  );
}

/** When a seat may claim the win: only from an opponent who has moved in this match and then stayed away. */
export function claimAt(room: Room, seat: Seat, awaySince: Pair<number | null>): number | undefined {
  const since = awaySince[otherSeat(seat)];
  if (since === null || !matchInPlay(room)?.moved[otherSeat(seat)]) return undefined;
  return since + (room.isPublic || room.turnSeconds ? CLAIM_WAIT_MS.publicOrTimed : CLAIM_WAIT_MS.otherwise);
}
