import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { shortId } from "../random.ts";
import { otherSeat, type Seat } from "../seat.ts";
import { type Change, changeTo, followedBy } from "./change.ts";
import type { Context } from "./context.ts";
import { presentGuests } from "./guests.ts";
import { gameContextOf, startMatch, stopMatch } from "./match.ts";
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

/** Offers a rematch, or accepts one. The bot and the crowd always accept. */
export function rematch(room: Room, seat: Seat, context: Context): Change | Refusal {
  const { match, line } = room;
  if (!match?.result) return refuse("match_not_over");
  const refusal = context.game.refuseRematch?.(match.state, gameContextOf(room, context));
  if (refusal) return refusal;
  if (line?.isOver) return refuse("evening_over");
  if (line && (room.proposal || presentGuests(room, context.presence).length > 0))
    return refuse("line_decides");
  if (freeSeat(room) !== null) return refuse("opponent_left");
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
  if (room.line && !isInCharge(room, player)) return refuse("host_only");
  const hasCrowd = seatHeldBy(room, "crowd") !== null;
  if (!room.line && !hasCrowd && matchInPlay(room)) return refuse("match_not_over");
  if (!proposed) throw new Error("A proposal came with no terms.");
  if (proposed instanceof Refusal) return proposed;
  const { game, terms } = proposed;
  const unfit = game.refuseProposal?.(terms.options);
  if (unfit) return unfit;
  if (room.line && game.needsBot?.(terms.options)) return refuse("solo_needs_bot");
  if (hasCrowd && !game.voting) return refuse("crowd_cannot_play");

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
  if (room.proposal?.id !== id) return refuse("proposal_gone");
  if (room.line) return refuse("line_decides");
  if (room.proposal.player === player) return refuse("own_proposal");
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
