import { parse } from "../protocol/parse.ts";
import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import type { CommandName, Requests } from "../protocol/requests.ts";
import { otherSeat, type Seat } from "../seat.ts";
import { claimAt } from "./absence.ts";
import { type Change, changeTo, withEntry } from "./change.ts";
import type { Context } from "./context.ts";
import { closeVote } from "./crowd.ts";
import { leave, removeGuest, removeOpponent } from "./leaving.ts";
import { finishEvening, runLine } from "./line.ts";
import { playMove, stopMatch } from "./match.ts";
import { accept, propose, rematch } from "./next-match.ts";
import { hasReceipt, withReceipt } from "./receipts.ts";
import { findMember, matchInPlay, type Room, seatOf } from "./room.ts";
import { fillSeat, join, queue } from "./seating.ts";
import { configure } from "./settings.ts";
import { IDLE_LIFE_MS } from "./timers.ts";

type RoomCommandName = Exclude<CommandName, "room:create" | "room:pair">;

/** A request to change a room that exists. */
export type Command<Name extends RoomCommandName = RoomCommandName> = {
  [Each in Name]: { name: Each; request: Requests[Each] };
}[Name];

const USUAL_VOTE_SECONDS = 10;

/**
 * What a player's command does to a room: a change, a refusal, or undefined if it has been applied before.
 * The checks run in the protocol's order: shape, repeated id, seat, turn, rules.
 */
export function applyCommand(
  room: Room,
  player: string,
  command: Command,
  context: Context,
): Change | Refusal | undefined {
  const isRepeat = hasReceipt(room, player, command.request.id);
  const move = command.name === "room:move" && parse(context.game.schemas.move, command.request.move, "move");
  // A repeat from an earlier turn may be of a move in a game that the room has since left.
  const isOldRepeat = isRepeat && "turn" in command.request && command.request.turn !== room.turn;
  if (move instanceof Refusal && !isOldRepeat) return move;
  if (isRepeat) return undefined;
  const receipts = withReceipt(room, player, command.request.id);
  const touched = { ...room, receipts, expiresAt: context.now + IDLE_LIFE_MS };
  const outcome = carryOut(touched, player, command, move, context);
  return outcome instanceof Refusal ? outcome : runLine(outcome, context);
}

function carryOut(
  room: Room,
  player: string,
  command: Command,
  move: unknown,
  context: Context,
): Change | Refusal {
  const { name, request } = command;
  if (name === "room:join") return join(room, player, request, context);
  if (name === "room:queue") return queue(room, player, request, context);

  // These need only a seat or a place in line.
  const person = findMember(room, player);
  if (!person) return refuse("not_seated");
  const isStale = "turn" in request && request.turn !== room.turn;
  if (name === "room:leave") return leave(room, person, context);
  if (name === "room:configure") return configure(room, player, request, context);
  if (name === "room:finish") return finishEvening(room, player, context);
  if (name === "room:propose") return isStale ? refuse("turn_over") : propose(room, player, context);
  if (name === "room:remove" && request.guest !== undefined)
    return removeGuest(room, player, request.guest, context);

  const seat = seatOf(room, player);
  if (seat === null) return refuse("not_seated");
  if (isStale) return refuse("turn_over");
  const match = matchInPlay(room);
  switch (name) {
    case "room:move":
      return match ? playMove(room, match, seat, move, context) : refuse("not_playing");
    case "room:resign":
      return match ? stopMatch(room, otherSeat(seat), "resigned", context) : refuse("not_playing");
    case "room:claim":
      if (!match) return refuse("not_playing");
      return context.now < (claimAt(room, seat, context) ?? Infinity)
        ? refuse("too_soon_to_claim")
        : stopMatch(room, seat, "claimed", context);
    case "room:rematch":
      return rematch(room, seat, context);
    case "room:accept":
      return accept(room, player, request.proposal, context);
    case "room:remove":
      return removeOpponent(room, seat, player, context);
    case "room:add-bot":
      return fillSeat(room, { kind: "bot", level: request.bot, memories: {} }, context);
    case "room:add-crowd":
      return fillSeat(
        room,
        { kind: "crowd", voteSeconds: request.voteSeconds ?? USUAL_VOTE_SECONDS },
        context,
      );
    case "room:close-vote":
      return closeVote(room, request.vote, context);
    case "room:chat":
      return chat(room, seat, request.text);
  }
}

/** Logs a line for the two players. */
function chat(room: Room, seat: Seat, text: string): Change | Refusal {
  if (room.isPublic) return refuse("public_chat");
  if (room.isChatOff) return refuse("chat_off");
  return withEntry(changeTo(room), "chat", { seat, text });
}
