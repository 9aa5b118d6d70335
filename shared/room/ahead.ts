// The first move of a private room can be made while it waits. It is kept, and played as the match starts.

import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import { type Seat, withSeat } from "../seat.ts";
import { type Change, changeTo, followedBy } from "./change.ts";
import { withoutClocks } from "./clocks.ts";
import type { Context } from "./context.ts";
import { gameOf } from "./game.ts";
import { applyResult, gameContextOf } from "./match.ts";
import { forbidden } from "./next-match.ts";
import { matchInPlay, personIn, type Room, seatOf } from "./room.ts";

/** Keeps a move in place of any earlier one, if the game would take it first, or takes it back. */
export function moveAhead(room: Room, seat: Seat, move: unknown, context: Context): Change | Refusal {
  const game = gameOf(room, context.games);
  const [effect, person] = [game.effectAhead?.(move), personIn(room, seat)];
  if (!effect || !person || room.isPublic || room.line || forbidden("share", room, context))
    return refuse("not_playing");
  if (effect === "takesBack") return changeTo({ ...room, ahead: undefined });
  const gameContext = gameContextOf(room, context);
  const trial = game.play(game.start(room.options, seat, gameContext), seat, move, gameContext);
  if (trial instanceof Refusal) return trial;
  return changeTo({ ...room, ahead: { player: person.player, game: room.game, move } });
}

/** The move that waits for the room's present game, if its maker still has a seat. */
export function aheadIn(room: Room): { seat: Seat; move: unknown } | undefined {
  const { ahead } = room;
  const seat = ahead?.game === room.game ? seatOf(room, ahead.player) : null;
  return seat === null ? undefined : { seat, move: ahead?.move };
}

/** Follows the start of a match. The move is dropped if the game no longer takes it, as when the bot goes first. */
export function withMoveAhead(started: Change, context: Context): Change {
  if (!started.room.ahead) return started;
  const [ahead, room] = [aheadIn(started.room), { ...started.room, ahead: undefined }];
  const [game, match] = [gameOf(room, context.games), matchInPlay(room)];
  if (!ahead || !match) return { ...started, room };
  const move = game.schemas.move.parse(ahead.move);
  const result = game.play(match.state, ahead.seat, move, gameContextOf(room, context));
  if (result instanceof Refusal) return { ...started, room };
  // A timed match's first clock must still wait for whoever moved ahead.
  const moved = withSeat(match.moved, ahead.seat, !room.turnSeconds);
  return followedBy(started, applyResult(withoutClocks(room), { ...match, moved }, result, context));
}
