import { shortId } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { otherSeat, type Seat } from "../seat.ts";
import { type Change, changeTo, followedBy } from "./change.ts";
import type { Context } from "./context.ts";
import { presentGuests } from "./guests.ts";
import { situationOf, startMatch, stopMatch } from "./match.ts";
import {
  freeSeat,
  isInCharge,
  matchInPlay,
  membersOf,
  personIn,
  type Room,
  seatHeldBy,
  seatOf,
} from "./room.ts";

export const NO_VOTING = new Refusal("not_allowed", "crowd_cannot_play", "The crowd cannot play that game.");
export const NEEDS_BOT = new Refusal(
  "not_allowed",
  "solo_needs_bot",
  "A solo game is for one person and the CPU.",
);
export const EVENING_OVER = new Refusal("not_allowed", "evening_over", "The evening is over.");
const NOT_OVER = new Refusal(
  "not_allowed",
  "match_not_over",
  "The next match has to wait until this one is over.",
);
const LINE_DECIDES = new Refusal("not_allowed", "line_decides", "The next match will start by itself.");

/** Offers a rematch, or accepts one. The bot and the crowd always accept. */
export function rematch(room: Room, seat: Seat, context: Context): Change | Refusal {
  const { match, line } = room;
  if (!match?.result)
    return new Refusal("not_allowed", "match_not_over", "A rematch has to wait until a match is over.");
  const refusal = context.game.refuseRematch?.(match.state, situationOf(room, context));
  if (refusal) return refusal;
  if (line?.isOver) return EVENING_OVER;
  if (line && (room.proposal || presentGuests(room, context.presence).length > 0)) return LINE_DECIDES;
  if (freeSeat(room) !== null)
    return new Refusal("not_allowed", "opponent_left", "Your opponent has left. Invite someone new.");
  if (!personIn(room, otherSeat(seat)) || match.result.rematch === otherSeat(seat)) {
    return startMatch(room, match.number + 1, otherSeat(match.first), context);
  }
  // Each player has one offer at a time.
  const proposal = room.proposal?.player === personIn(room, seat)?.player ? undefined : room.proposal;
  return changeTo({ ...withRematchOffer(room, seat), proposal });
}

/** Offers other terms for the next match. They take effect at once if there is nobody to ask. */
export function propose(room: Room, player: string, context: Context): Change | Refusal {
  const { proposed } = context;
  const refusal = context.game.refuseProposal?.(room.options);
  if (refusal) return refusal;
  if (room.line && !isInCharge(room, player))
    return new Refusal("not_allowed", "host_only", "Only the host chooses the next game.");
  const hasCrowd = seatHeldBy(room, "crowd") !== null;
  if (!room.line && !hasCrowd && matchInPlay(room)) return NOT_OVER;
  if (!proposed) throw new Error("A proposal came with no terms.");
  if (proposed instanceof Refusal) return proposed;
  const { game, terms } = proposed;
  const unfit = game.refuseProposal?.(terms.options);
  if (unfit) return unfit;
  if (room.line && game.needsBot?.(terms.options)) return NEEDS_BOT;
  if (hasCrowd && !game.voting) return NO_VOTING;

  const hadOffered = room.match?.result?.rematch === seatOf(room, player);
  const offered: Room = {
    ...(hadOffered ? withRematchOffer(room, undefined) : room),
    proposal: { ...terms, id: shortId(context.random), player },
    line: room.line && { ...room.line, isOver: undefined },
  };
  const mustWait = room.line
    ? matchInPlay(room) || presentGuests(room, context.presence).length > 0
    : membersOf(room).length > 1;
  if (mustWait) return changeTo(offered);
  // The crowd's match starts as it sits down, so its host need not play that one out.
  const stopped = stopMatch(offered, "draw", "abandoned", context);
  return followedBy(stopped, startProposal(stopped.room, context));
}

export function accept(room: Room, player: string, id: string, context: Context): Change | Refusal {
  if (room.proposal?.id !== id)
    return new Refusal("stale_turn", "proposal_gone", "That offer no longer stands.");
  if (room.line) return LINE_DECIDES;
  if (room.proposal.player === player)
    return new Refusal("not_allowed", "own_proposal", "Your offer is for the other player to accept.");
  return startProposal(room, context);
}

/** Plays the room's proposal: now if both seats are held, or else when they are. */
export function startProposal(room: Room, context: Context): Change {
  const [next, nextContext] = onProposedTerms(room, context);
  const { match } = room;
  if (match && freeSeat(room) === null)
    return startMatch(next, match.number + 1, otherSeat(match.first), nextContext);
  return changeTo({ ...next, match: undefined, leaver: undefined, turn: room.turn + (match ? 1 : 0) });
}

/** The room and the context as they are once the proposal, if there is one, has taken effect. */
export function onProposedTerms(room: Room, context: Context): [Room, Context] {
  if (!room.proposal) return [room, context];
  const { proposed } = context;
  if (!proposed || proposed instanceof Refusal) throw new Error("The proposal's game is not at hand.");
  const { game, options, turnSeconds } = room.proposal;
  return [
    { ...room, game, options, turnSeconds, proposal: undefined, streak: [0, 0], lastVote: undefined },
    { ...context, game: proposed.game, supplies: proposed.supplies },
  ];
}

/** The room with its offer of a rematch made by this seat, or withdrawn. */
export function withRematchOffer(room: Room, seat: Seat | undefined): Room {
  const { match } = room;
  return match?.result ? { ...room, match: { ...match, result: { ...match.result, rematch: seat } } } : room;
}
