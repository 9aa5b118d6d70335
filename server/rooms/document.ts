import type { Game } from "../../shared/games/game.ts";
import type { Games } from "../../shared/games/registry.ts";
import { type Change, isInhabited, type Room, roomSchema } from "../../shared/room/room.ts";
import { wakeAt } from "../../shared/room/timers.ts";
import { listingOf } from "../../shared/room/view.ts";
import { fromJson } from "../store/json.ts";
import type { Commit } from "../store/store.ts";

/** A stored room that is damaged, or is of a game or format that this node does not know. */
export class UnreadableRoom extends Error {}

export function gameOf(room: Room, games: Games): Game {
  const game = games.get(room.game);
  if (!game) throw new UnreadableRoom(`Room ${room.code} is of an unknown game.`);
  return game;
}

/** A stored document as a room, with the game's own parts checked by the game. */
export function readRoom(code: string, document: string, games: Games): Room {
  const room = fromJson(roomSchema, document);
  if (room?.code === code) {
    const { schemas, bot } = gameOf(room, games);
    const isSound =
      schemas.options.safeParse(room.options).success &&
      (!room.match || schemas.state.safeParse(room.match.state).success) &&
      (!room.bot || bot.memorySchema.safeParse(room.bot.memory).success);
    if (isSound) return room;
  }
  throw new UnreadableRoom(`Room ${code} cannot be read.`);
}

/** What the store must write to take a room from `before` through a change. */
export function commitOf(before: Room | null, { room, entries }: Change, game: Game, now: number): Commit {
  return {
    code: room.code,
    version: room.version,
    document: isInhabited(room) ? JSON.stringify(room) : null,
    // A time that has come is written again, since the store may have put it back while the room was woken.
    wakeAt: before && wakeAt(before) === wakeAt(room) && wakeAt(room) > now ? undefined : wakeAt(room),
    listing: room.isPublic ? listingChange(before, room, game, now) : undefined,
    clearsLogs: before !== null && before.sitting !== room.sitting,
    entries: entries.map(({ log, index, entry }) => ({ log, index, text: JSON.stringify(entry) })),
  };
}

function listingChange(before: Room | null, room: Room, game: Game, now: number): Commit["listing"] {
  const listing = listingOf(room, game);
  const text = JSON.stringify(listing);
  if (text === JSON.stringify(before && listingOf(before, game))) return undefined;
  return listing && { open: listing.open, at: now, text };
}
