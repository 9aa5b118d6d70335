import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { type CommandName, parse, type Requests } from "../protocol/requests.ts";
import { otherSeat, type Seat } from "../seat.ts";
import { callOffAt, claimAt, lifeMs } from "./absence.ts";
import { moveAhead } from "./ahead.ts";
import { type Change, changeTo, withEntry } from "./change.ts";
import type { Context } from "./context.ts";
import { closeVote } from "./crowd.ts";
import { gameOf } from "./game.ts";
import { leave, removeGuest, removeOpponent } from "./leaving.ts";
import { finishEvening, runLine, takeOver } from "./line.ts";
import { playMove, stopMatch } from "./match.ts";
import { accept, propose, rematch } from "./next-match.ts";
import { withNotices } from "./notices.ts";
import type { Person } from "./occupant.ts";
import { hasReceipt, withReceipt } from "./receipts.ts";
import { findMember, matchInPlay, type Room, seatOf } from "./room.ts";
import { addBot, fillSeat, join, queue } from "./seating.ts";
import { configure } from "./settings.ts";

export type RoomCommandName = Exclude<CommandName, "room:create" | "room:pair">;

/** A request to change a room that exists. */
export interface Command<Name extends RoomCommandName = RoomCommandName> {
  name: Name;
  request: Requests[Name];
}

const USUAL_VOTE_SECONDS = 10;

/** What a command does when `who` gives it. */
type Rule<Who, Request> = (room: Room, who: Who, request: Request, context: Context) => Change | Refusal;

const COMMANDS: { [Name in RoomCommandName]: Rule<string, Requests[Name]> } = {
  "room:join": join,
  "room:queue": queue,

  "room:leave": forMembers((room, person, _, context) => leave(room, person, context)),
  "room:configure": forMembers((room, { player }, request, context) =>
    configure(room, player, request, context),
  ),
  "room:finish": forMembers((room, { player }, _, context) => finishEvening(room, player, context)),
  "room:take-over": forMembers((room, { player }, _, context) => takeOver(room, player, context)),
  "room:propose": forMembers((room, { player }, { turn }, context) =>
    turn === room.turn ? propose(room, player, context) : refuse("turn_over"),
  ),
  "room:remove": forMembers((room, { player }, request, context) =>
    request.guest === undefined
      ? forSeated((_, seat) => removeOpponent(room, seat, player, context))(room, player, request, context)
      : removeGuest(room, player, request.guest, context),
  ),

  "room:rematch": forSeated((room, seat, _, context) => rematch(room, seat, context)),
  "room:accept": forSeated((room, seat, { proposal }, context) => accept(room, seat, proposal, context)),
  "room:add-bot": forSeated((room, seat, { bot }, context) => addBot(room, seat, bot, context)),
  "room:add-crowd": forSeated((room, _, { voteSeconds = USUAL_VOTE_SECONDS, paused }, context) =>
    fillSeat({ ...room, pause: paused ? "gathering" : undefined }, { kind: "crowd", voteSeconds }, context),
  ),
  "room:close-vote": forSeated((room, _, { vote }, context) => closeVote(room, vote, context)),
  "room:chat": forSeated((room, seat, { text }) => chat(room, seat, text)),

  "room:move": forSeated((room, seat, { move }, context) => {
    if (!room.match) return moveAhead(room, seat, move, context);
    return room.match.result ? refuse("not_playing") : playMove(room, room.match, seat, move, context);
  }),
  "room:resign": inPlay((room, seat, _, context) => stopMatch(room, otherSeat(seat), "resigned", context)),
  "room:call-off": inPlay((room, seat, _, context) =>
    context.now < (callOffAt(room, seat, context) ?? Infinity)
      ? refuse("too_soon_to_call_off")
      : stopMatch(room, "draw", "abandoned", context),
  ),
  "room:claim": inPlay((room, seat, _, context) =>
    context.now < (claimAt(room, seat, context) ?? Infinity)
      ? refuse("too_soon_to_claim")
      : stopMatch(room, seat, "claimed", context),
  ),
};

/**
 * What a player's command does to a room: a change, a refusal, or undefined if it has been applied before.
 * The checks run in the protocol's order: shape, repeated id, seat, turn, rules.
 */
export function applyCommand<Name extends RoomCommandName>(
  room: Room,
  player: string,
  { name, request }: Command<Name>,
  context: Context,
): Change | Refusal | undefined {
  const isRepeat = hasReceipt(room, player, request.id);
  // A repeat from an earlier turn may be of a move in a game that the room has since left.
  if (isRepeat && isStale(room, request)) return undefined;
  const move = "move" in request && parse(gameOf(room, context.games).schemas.move, request.move, "move");
  if (move instanceof Refusal) return move;
  if (isRepeat) return undefined;
  const receipts = withReceipt(room, player, request.id);
  const touched = { ...room, receipts, expiresAt: context.now + lifeMs(room) };
  const outcome = COMMANDS[name](touched, player, move ? { ...request, move } : request, context);
  if (outcome instanceof Refusal) return outcome;
  const change = withNotices(room, runLine(outcome, context), player, context);
  const expiresAt = context.now + lifeMs(change.room);
  return expiresAt === touched.expiresAt ? change : { ...change, room: { ...change.room, expiresAt } };
}

/** For anyone who is seated or in line. */
function forMembers<Request>(rule: Rule<Person, Request>): Rule<string, Request> {
  return (room, player, request, context) => {
    const person = findMember(room, player);
    return person ? rule(room, person, request, context) : refuse("not_seated");
  };
}

/** For a seated player, in the turn that the request names. */
function forSeated<Request extends object>(rule: Rule<Seat, Request>): Rule<string, Request> {
  return (room, player, request, context) => {
    const seat = seatOf(room, player);
    if (seat === null) return refuse("not_seated");
    return isStale(room, request) ? refuse("turn_over") : rule(room, seat, request, context);
  };
}

/** The same, while a match is being played. */
function inPlay<Request extends object>(rule: Rule<Seat, Request>): Rule<string, Request> {
  return forSeated((room, seat, request, context) =>
    matchInPlay(room) ? rule(room, seat, request, context) : refuse("not_playing"),
  );
}

function isStale(room: Room, request: object): boolean {
  return "turn" in request && request.turn !== room.turn;
}

/** Logs a line for the two players. */
function chat(room: Room, seat: Seat, text: string): Change | Refusal {
  if (room.isPublic) return refuse("public_chat");
  if (room.isChatOff) return refuse("chat_off");
  return withEntry(changeTo(room), "chat", { seat, text });
}
