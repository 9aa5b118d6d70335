import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { shortId } from "../random.ts";
import { otherSeat, SEATS, type Seat } from "../seat.ts";
import { type Change, changeTo, followedBy } from "./change.ts";
import type { Context } from "./context.ts";
import { type Games, gameOf } from "./game.ts";
import { losersOf, presentGuests } from "./guests.ts";
import { startMatch, stopMatch } from "./match.ts";
import {
  freeSeat,
  isGroup,
  isInCharge,
  type Match,
  matchInPlay,
  membersOf,
  personIn,
  type Room,
  seatHeldBy,
  seatOf,
  type Terms,
} from "./room.ts";

/** Why the game of these terms does not let a room do that, if it does not. */
export function forbidden(action: "share" | "change", terms: Terms, { games }: Context): Refusal | undefined {
  return gameOf(terms, games).forbids?.(action, terms.options);
}

/** Offers a rematch, or accepts one. The bot and the crowd always accept. */
export function rematch(room: Room, seat: Seat, context: Context): Change | Refusal {
  const { match, line } = room;
  if (!match?.result) return refuse("match_not_over");
  const refusal = gameOf(room, context.games).forbids?.("rematch", room.options, {
    state: match.state,
    supplies: context.suppliesFor(room),
  });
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
  const refusal = forbidden("change", room, context);
  if (refusal) return refusal;
  if (room.line && !isInCharge(room, player)) return refuse("host_only");
  const hasCrowd = seatHeldBy(room, "crowd") !== null;
  if (!room.line && !hasCrowd && matchInPlay(room)) return refuse("match_not_over");
  if (!proposed) throw new Error("A proposal came with no terms.");
  if (proposed instanceof Refusal) return proposed;
  const unfit =
    forbidden("change", proposed, context) ?? (room.line && forbidden("share", proposed, context));
  if (unfit) return unfit;
  if (hasCrowd && !gameOf(proposed, context.games).voting) return refuse("crowd_cannot_play");

  const hadOffered = room.match?.result?.rematch === seatOf(room, player);
  const offered: Room = {
    ...(hadOffered ? withRematchOffer(room, undefined) : room),
    proposal: { ...proposed, id: shortId(context.random), player },
    line: room.line && { ...room.line, isOver: undefined },
  };
  if (room.line ? isLineAhead(offered, context) : membersOf(room).length > 1) return changeTo(offered);
  const unplayed = hasCrowd && unplayedMatch(room, context);
  if (unplayed) return startMatch(onProposedTerms(offered), unplayed.number, unplayed.first, context);
  // The crowd's match starts as it sits down, so its host need not play that one out.
  const stopped = stopMatch(offered, "draw", "abandoned", context);
  return followedBy(stopped, startProposal(stopped.room, context));
}

/** Whether a proposal must wait: for the match in play, or for the next guest to take the seat that is owed to them. */
function isLineAhead(room: Room, { presence }: Context): boolean {
  if (!room.match?.result) return room.match !== undefined;
  const isSeatOwed = losersOf(room).length > 0 || SEATS.some((seat) => !personIn(room, seat));
  return isSeatOwed && presentGuests(room, presence).length > 0;
}

/** The match in play, if nobody has moved or voted in it. Another can take its place and leave no trace of it. */
function unplayedMatch(room: Room, { presence }: Context): Match | undefined {
  const match = matchInPlay(room);
  return match?.moved.includes(true) || Object.keys(presence.ballots).length > 0 ? undefined : match;
}

/** The terms on which a group will next play a game, or last did. */
function latestTerms(room: Room, game: string): Terms | undefined {
  return [room.proposal, room, ...(room.earlierTerms ?? [])].find((terms) => terms?.game === game);
}

/** Those of a game's latest options here that no view shows, so that no client can send them back. */
export function unshownOptions(room: Room, game: string, games: Games): object {
  const terms = latestTerms(room, game);
  if (!terms?.options) return {};
  const shown = new Map(Object.entries(gameOf(terms, games).shownOptions?.(terms.options) ?? {}));
  return Object.fromEntries(Object.entries(terms.options).filter(([name]) => shown.get(name) === undefined));
}

export function accept(room: Room, seat: Seat, id: string, context: Context): Change | Refusal {
  if (room.proposal?.id !== id) return refuse("proposal_gone");
  if (room.line) return refuse("line_decides");
  if (seatOf(room, room.proposal.player) === seat) return refuse("own_proposal");
  return startProposal(room, context);
}

/** Plays the room's proposal: now if both seats are held, or else when they are. */
export function startProposal(room: Room, context: Context): Change {
  const next = onProposedTerms(room);
  const { match } = room;
  if (match && freeSeat(room) === null)
    return startMatch(next, match.number + 1, otherSeat(match.first), context);
  return changeTo({ ...next, match: undefined, turn: room.turn + (match ? 1 : 0) });
}

/** The room once its proposal, if it has one, has taken effect. The earlier game's match goes with its terms. */
export function onProposedTerms(room: Room): Room {
  if (!room.proposal) return room;
  const { game, options, turnSeconds } = room.proposal;
  const cleared = { match: undefined, proposal: undefined, lastVote: undefined };
  const replaced = { game: room.game, options: room.options, turnSeconds: room.turnSeconds };
  const earlierTerms = isGroup(room)
    ? [replaced, ...(room.earlierTerms ?? [])].filter((terms) => terms.game !== game)
    : undefined;
  return { ...room, ...cleared, game, options, turnSeconds, earlierTerms, streak: [0, 0] };
}

/** The room with its offer of a rematch made by this seat, or withdrawn. */
export function withRematchOffer(room: Room, seat: Seat | undefined): Room {
  const { match } = room;
  return match?.result ? { ...room, match: { ...match, result: { ...match.result, rematch: seat } } } : room;
}
