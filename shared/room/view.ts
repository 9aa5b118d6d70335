import type { Game } from "../games/game.ts";
import type { AnyRoomView, Listing, SeatView } from "../protocol/views.ts";
import type { Pair, Seat } from "../seat.ts";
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
  const countdown = (at: number | undefined): number | undefined => at && Math.max(0, at - now);
  return {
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
    streak: result && Math.max(...room.streak),
    ending: result?.ending,
    rematch: result?.rematch,
    summary: freeSeat(room) === null ? undefined : summaryOf(room, game),
    public: room.isPublic || undefined,
    locked: room.key !== undefined || undefined,
    key: isPlayer ? room.key : undefined,
    muted: room.muted || undefined,
    turnSeconds: room.turnSeconds,
    turnEndsInMs: countdown(room.deadlineAt),
    claimInMs: isPlayer ? countdown(claimAt(room, viewer, presence.awaySince)) : undefined,
  };
}

/** The room's entry in the lobby, if it is public and has a seat to take or a match to watch. */
export function listingOf(room: Room, game: Game): Listing | null {
  if (!room.isPublic) return null;
  const open = freeSeat(room) !== null;
  if (!open && statusOf(room) === "finished") return null;
  const names = room.seats.flatMap((seat) => (seat ? [seat.name] : []));
  return { code: room.code, game: room.game, open, names, summary: summaryOf(room, game) };
}

/** The match options in a few words. */
function summaryOf({ options, turnSeconds }: Room, game: Game): string {
  return turnSeconds ? `${game.summary(options)}, ${turnSeconds} s a move` : game.summary(options);
}

/** Whoever holds a seat. */
function seatView(room: Room, seat: Seat, { awaySince }: Presence): SeatView | null {
  const occupant = room.seats[seat];
  const bot = room.bot?.seat === seat ? room.bot.level : undefined;
  return occupant && { name: occupant.name, online: awaySince[seat] === null, bot };
}
