import { parse } from "../parse.ts";
import type { CommandName, Requests } from "../protocol/requests.ts";
import { randomHex } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { otherSeat, type Seat } from "../seat.ts";
import { playMove, startMatch, stopMatch } from "./match.ts";
import { hasReceipt, withReceipt } from "./receipts.ts";
import {
  type Change,
  type Context,
  changeTo,
  freeSeat,
  matchInPlay,
  personIn,
  type Room,
  seatOf,
} from "./room.ts";
import { addBot, join, leave } from "./seating.ts";
import { claimAt, IDLE_LIFE_MS } from "./timers.ts";

type RoomCommandName = Exclude<CommandName, "room:create" | "room:pair">;

/** A request to change a room that exists. */
export type Command<Name extends RoomCommandName = RoomCommandName> = {
  [Each in Name]: { name: Each; request: Requests[Each] };
}[Name];

export const NOT_SEATED = new Refusal("not_seated", "You do not have a seat in this room.");
const STALE = new Refusal("stale_turn", "That turn is over. Look at the game again before you move.");
const NOT_PLAYING = new Refusal("not_allowed", "No match is being played just now.");
const KEY_LENGTH = 16;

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
  const move = command.name === "room:move" && parse(context.game.schemas.move, command.request.move, "move");
  if (move instanceof Refusal) return move;
  if (hasReceipt(room, player, command.request.id)) return undefined;
  const receipts = withReceipt(room, player, command.request.id);
  const touched = { ...room, receipts, expiresAt: context.now + IDLE_LIFE_MS };
  if (command.name === "room:join") return join(touched, player, command.request, context);

  const seat = seatOf(room, player);
  if (seat === null) return NOT_SEATED;
  if ("turn" in command.request && command.request.turn !== room.turn) return STALE;
  const match = matchInPlay(room);
  switch (command.name) {
    case "room:move":
      return match ? playMove(touched, match, seat, move, context) : NOT_PLAYING;
    case "room:resign":
      return match ? stopMatch(touched, match, otherSeat(seat), "resigned", context) : NOT_PLAYING;
    case "room:claim":
      return claim(touched, seat, context);
    case "room:rematch":
      return rematch(touched, seat, context);
    case "room:leave":
      return leave(touched, seat, context);
    case "room:add-bot":
      return addBot(touched, command.request.bot, context);
    case "room:configure":
      return configure(touched, seat, command.request, context);
    case "room:chat":
      return chat(touched, seat, command.request.text);
  }
}

/** Takes the win from an opponent who has stayed away. */
function claim(room: Room, seat: Seat, context: Context): Change | Refusal {
  const match = matchInPlay(room);
  if (!match) return NOT_PLAYING;
  if (context.now < (claimAt(room, seat, context.awaySince) ?? Infinity)) {
    return new Refusal(
      "not_allowed",
      "Your opponent has not been away long enough for you to claim the win.",
    );
  }
  return stopMatch(room, match, seat, "claimed", context);
}

/** Offers a rematch, or accepts one. The bot always accepts. */
function rematch(room: Room, seat: Seat, context: Context): Change | Refusal {
  const { match } = room;
  if (!match?.result) return new Refusal("not_allowed", "A rematch has to wait until a match is over.");
  const refusal = context.game.refuseRematch?.(match.state);
  if (refusal) return refusal;
  if (freeSeat(room) !== null)
    return new Refusal("not_allowed", "Your opponent has left. Invite someone new.");
  if (!personIn(room, otherSeat(seat)) || match.result.rematch === otherSeat(seat)) {
    return startMatch(room, match.number + 1, otherSeat(match.first), context);
  }
  return changeTo({ ...room, match: { ...match, result: { ...match.result, rematch: seat } } });
}

/** Locks the room or mutes its spectators, or undoes either. */
function configure(
  room: Room,
  seat: Seat,
  request: Requests["room:configure"],
  context: Context,
): Change | Refusal {
  const { locked = room.key !== undefined, muted = room.muted } = request;
  if (seat !== room.host) return new Refusal("not_allowed", "Only the host can change the room's settings.");
  if (locked && room.isPublic) return new Refusal("not_allowed", "A public room cannot be locked.");
  const key = locked ? (room.key ?? randomHex(context.random).slice(0, KEY_LENGTH)) : undefined;
  return changeTo({ ...room, key, muted });
}

/** Logs a line for the two players. */
function chat(room: Room, seat: Seat, text: string): Change | Refusal {
  if (room.isPublic) return new Refusal("not_allowed", "Public rooms have no chat. Send a reaction instead.");
  return {
    room: { ...room, logged: { ...room.logged, chat: room.logged.chat + 1 } },
    entries: [{ log: "chat", index: room.logged.chat, entry: { seat, text } }],
  };
}
