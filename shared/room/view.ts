import { checksumOf } from "../protocol/identifiers.ts";
import type { AnyRoomView, Listing, SeatView, ShownTerms } from "../protocol/views.ts";
import { otherSeat, type Seat } from "../seat.ts";
import { callOffAt, claimAt, idleAt, owesMove, removeAt } from "./absence.ts";
import { aheadIn } from "./ahead.ts";
import { voteMs } from "./clocks.ts";
import type { Context, Presence } from "./context.ts";
import { countVoters, shownCounts } from "./crowd.ts";
import { type Games, gameOf } from "./game.ts";
import { takeOverAt } from "./line.ts";
import { labelOf } from "./occupant.ts";
import {
  findMember,
  freeSeat,
  isInCharge,
  type Line,
  membersOf,
  type Room,
  seatOf,
  statusOf,
  type Terms,
} from "./room.ts";

/** What a view is made from, besides the room. */
export type ViewContext = Pick<Context, "games" | "presence" | "now">;

/** The players whose view differs from the spectators'. */
export function playersWithOwnView(room: Room): string[] {
  const players = [...membersOf(room).map(({ player }) => player), ...(room.barred ?? [])];
  return room.unseated && !players.includes(room.unseated) ? [...players, room.unseated] : players;
}

/** The room as one player, or with null a spectator, may see it. Built field by field, so nothing leaks by default. */
export function viewOf(room: Room, player: string | null, context: ViewContext): AnyRoomView {
  const { games, presence, now } = context;
  const { match, proposal, leaver } = room;
  const game = gameOf(room, games);
  const result = match?.result;
  const you = player === null ? null : seatOf(room, player);
  const view: AnyRoomView = {
    code: room.code,
    version: room.version,
    game: room.game,
    status: statusOf(room),
    you,
    seats: [seatView(room, 0, presence), seatView(room, 1, presence)],
    spectators: presence.spectators,
    turn: room.turn,
    winner: result?.winner ?? null,
    view: match ? game.view(match.state, you) : null,

    host: (room.line && seatOf(room, room.line.owner)) ?? room.host,
    sitting: room.sitting,
    match: match?.number ?? 0,
    tally: room.tally,
    logged: you === null ? { rounds: room.logged.rounds, matches: room.logged.matches } : room.logged,
    options: shownOptions(room, games),
  };
  if (result)
    Object.assign(view, { ending: result.ending, rematch: result.rematch, streak: Math.max(...room.streak) });
  if (room.isClosed) view.closed = true;
  else if (freeSeat(room) !== null) view.summary = summaryOf(room, games);
  const ahead = aheadIn(room);
  if (ahead) view.ahead = ahead.seat === you ? { move: ahead.move } : {};
  if (leaver && !room.isClosed)
    view.leaver = { ...labelOf(leaver.occupant), removed: leaver.wasRemoved || undefined };
  if (proposal)
    view.proposal = { id: proposal.id, seat: seatOf(room, proposal.player), ...showTerms(proposal, games) };
  if (view.view) Object.assign(view, game.roomFields?.(view.view));
  if (game.hidesRounds?.(room.options)) view.hidesRounds = true;
  if (room.isPublic) view.public = true;
  if (room.isPairing && room.sitting === 0 && !room.line) view.pairing = true;
  if (room.key) Object.assign(view, { locked: true, keyCheck: checksumOf(room.key) });
  if (room.muted) view.muted = true;
  if (room.isChatOff) view.chat = false;
  if (room.turnSeconds) view.turnSeconds = room.turnSeconds;
  if (match?.isClockWaiting && !result) view.clockWaits = true;
  if (room.pause) view.paused = true;
  if (room.pause === "gathering") view.gathering = true;
  if (room.deadlineAt !== undefined && !room.pause) view.turnEndsInMs = msUntil(room.deadlineAt, now);
  if (room.line) Object.assign(view, lineFields(room, room.line, context));
  if (voteMs(room)) view.voteSeconds = voteMs(room) / 1_000;
  if (room.vote || room.lastVote) Object.assign(view, voteFields(room, view, context));
  if (player !== null) addOwnFields(view, room, player, context);
  return view;
}

/** Whether a player owes a move, or an answer to the other player's offer. */
export function waitsFor(room: Room, player: string, games: Games): boolean {
  const [seat, match] = [seatOf(room, player), room.match];
  if (seat === null || !match) return false;
  if (!match.result) return owesMove(room, seat, { games });
  const hasProposal = !room.line && room.proposal !== undefined && room.proposal.player !== player;
  return hasProposal || match.result.rematch === otherSeat(seat);
}

/** The room's entry in the lobby, if it is public and has a seat to take or a match to watch. */
export function listingOf(room: Room, games: Games): Listing | undefined {
  const open = freeSeat(room) !== null;
  if (!room.isPublic || room.isClosed || room.line?.isOver || (!open && statusOf(room) === "finished"))
    return undefined;
  // Nobody could ever join a solo game.
  if (gameOf(room, games).forbids?.("share", room.options)) return undefined;
  const players = room.seats.flatMap((occupant) => (occupant ? labelOf(occupant) : []));
  return {
    code: room.code,
    open,
    names: players.map(({ name }) => name),
    players,
    ...showTerms(room, games),
  };
}

function addOwnFields(view: AnyRoomView, room: Room, player: string, context: ViewContext): void {
  const { games, presence, now } = context;
  const person = findMember(room, player);
  if (room.barred?.includes(player)) view.removed = true;
  else if (!person && room.unseated === player) view.unseated = true;
  if (!person) return;
  if (room.missed) view.missedSince = room.missed.find((each) => each.player === player)?.since;
  if (room.key) view.key = room.key;
  if (person.isRenamed) view.renamed = true;
  if (room.line) view.yourId = String(person.number);
  if (room.line?.owner === player) view.owner = true;
  else if (room.line) view.takeOverInMs = msUntil(takeOverAt(presence), now);
  if (room.earlierTerms && isInCharge(room, player))
    view.earlierTerms = room.earlierTerms.map((terms) => showTerms(terms, games));
  const { you } = view;
  if (you === null || (presence.awaySince[otherSeat(you)] === null && !room.owedSince)) return;
  view.callOffInMs = msUntil(callOffAt(room, you, context), now);
  view.claimInMs = msUntil(claimAt(room, you, context), now);
  view.removeInMs = msUntil(removeAt(room, you, context), now);
  view.idleInMs = msUntil(idleAt(room, you, context), now);
}

function lineFields(
  room: Room,
  { owner, guests, standings, dueAt, isOver }: Line,
  { presence, now }: ViewContext,
): Partial<AnyRoomView> {
  return {
    line: guests.map((guest) => ({
      id: String(guest.number),
      ...labelOf(guest),
      online: presence.isPresent(guest.player),
    })),
    standings: standings.map(({ person, wins }) => ({
      id: String(person.number),
      ...labelOf(person),
      wins,
      removed: room.barred?.includes(person.player) || undefined,
    })),
    ownerId: findMember(room, owner)?.number.toString(),
    lineMovesInMs: msUntil(dueAt, now),
    podium: isOver,
  };
}

/** Where the crowd's move is a secret, so are its counts, until its round is revealed. */
function voteFields(
  room: Room,
  { view }: AnyRoomView,
  { games, presence, now }: ViewContext,
): Partial<AnyRoomView> {
  const { vote, lastVote } = room;
  const isSecret = gameOf(room, games).voting?.isSecret !== false;
  const isLastShown = lastVote && (!isSecret || view?.last?.turn === lastVote.turn);
  return {
    vote: vote && {
      id: vote.id,
      voters: countVoters(presence.ballots),
      endsInMs: room.pause ? undefined : msUntil(vote.closesAt, now),
      counts: isSecret ? undefined : shownCounts(presence.ballots),
    },
    lastVote: isLastShown ? { id: lastVote.id, counts: lastVote.counts, choice: lastVote.choice } : undefined,
  };
}

/** Whoever holds a seat or, in a closed room, held it last. */
function seatView(
  { seats, line, isClosed, departed }: Room,
  seat: Seat,
  { awaySince }: Presence,
): SeatView | null {
  const occupant = seats[seat] ?? (isClosed && departed?.[seat]);
  if (!occupant) return null;
  const view: SeatView = { online: !isClosed && awaySince[seat] === null, ...labelOf(occupant) };
  if (line && occupant.kind === "person") view.id = String(occupant.number);
  return view;
}

function showTerms(terms: Terms, games: Games): ShownTerms {
  return { game: terms.game, summary: summaryOf(terms, games), options: shownOptions(terms, games) };
}

function shownOptions(terms: Terms, games: Games): ShownTerms["options"] {
  const options = gameOf(terms, games).shownOptions?.(terms.options) ?? {};
  return terms.turnSeconds ? { ...options, turnSeconds: terms.turnSeconds } : options;
}

/** The match options in a few words. */
function summaryOf(terms: Terms, games: Games): string {
  const summary = gameOf(terms, games).summary(terms.options);
  return terms.turnSeconds ? `${summary}, ${terms.turnSeconds} s a move` : summary;
}

function msUntil(at: number | undefined, now: number): number | undefined {
  return at === undefined ? undefined : Math.max(0, at - now);
}
