import type { Game } from "../games/game.ts";
import type { AnyRoomView, Listing, SeatView } from "../protocol/views.ts";
import type { Pair, Seat } from "../seat.ts";
import { nameOf } from "./occupant.ts";
import { freeSeat, type Room, statusOf } from "./room.ts";
import { claimAt } from "./timers.ts";

/** Who is there. It is no part of the room, and is never stored with it. */
export interface Presence {
  awaySince: Pair<number | null>;
  spectators: number;
}

/** The room as one seat, or a spectator, may see it. Built field by field, so nothing leaks by default. */
export function viewOf(
  room: Room,
  game: Game,
  viewer: Seat | null,
  presence: Presence,
  now: number,
): AnyRoomView {
  const { match } = room;
  const result = match?.result;
  const isPlayer = viewer !== null;
  const view: AnyRoomView = {
    code: room.code,
    version: room.version,
    game: room.game,
    status: statusOf(room),
    you: viewer,
    seats: [seatView(room, 0, presence), seatView(room, 1, presence)],
    spectators: presence.spectators,
    turn: room.turn,
    winner: result?.winner ?? null,
    view: match ? game.view(match.state, viewer) : null,

    host: room.host,
    sitting: room.sitting,
    match: match?.number ?? 0,
    tally: room.tally,
    logged: { rounds: room.logged.rounds, chat: isPlayer ? room.logged.chat : undefined },
  };
  const claimableAt = isPlayer ? claimAt(room, viewer, presence.awaySince) : undefined;
  if (result)
    Object.assign(view, { ending: result.ending, rematch: result.rematch, streak: Math.max(...room.streak) });
  if (freeSeat(room) !== null) view.summary = summaryOf(room, game);
  if (room.isPublic) view.public = true;
  if (room.key) view.locked = true;
  if (room.key && isPlayer) view.key = room.key;
  if (room.muted) view.muted = true;
  if (room.turnSeconds) view.turnSeconds = room.turnSeconds;
  if (room.deadlineAt !== undefined) view.turnEndsInMs = Math.max(0, room.deadlineAt - now);
  if (claimableAt !== undefined) view.claimInMs = Math.max(0, claimableAt - now);
  return view;
}

/** The room's entry in the lobby, if it is public and has a seat to take or a match to watch. */
export function listingOf(room: Room, game: Game): Listing | null {
  if (!room.isPublic) return null;
  const open = freeSeat(room) !== null;
  if (!open && statusOf(room) === "finished") return null;
  const names = room.seats.flatMap((seat) => (seat ? [nameOf(seat)] : []));
  return { code: room.code, game: room.game, open, names, summary: summaryOf(room, game) };
}

/** The match options in a few words. */
function summaryOf({ options, turnSeconds }: Room, game: Game): string {
  return turnSeconds ? `${game.summary(options)}, ${turnSeconds} s a move` : game.summary(options);
}

/** Whoever holds a seat. */
function seatView(room: Room, seat: Seat, { awaySince }: Presence): SeatView | null {
  const occupant = room.seats[seat];
  const bot = occupant?.kind === "bot" ? occupant.level : undefined;
  return occupant && { name: nameOf(occupant), online: awaySince[seat] === null, bot };
}
