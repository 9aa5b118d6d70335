import { z } from "zod";
import type { Game, LastingRecord } from "../games/game.ts";
import { BOT_LEVELS } from "../games/levels.ts";
import type { ChatLine, PastRound, Status } from "../protocol/views.ts";
import type { Random } from "../random.ts";
import { pairOf, seatSchema, winnerSchema } from "../schemas.ts";
import { type Pair, SEATS, type Seat } from "../seat.ts";

/** The version of everything stored. Raise it only with a migration, and keep each fixture opening. */
export const FORMAT = 1;

const matchSchema = z.object({
  number: z.int(),
  first: seatSchema,
  state: z.unknown(),
  moved: pairOf(z.boolean()),
  /** Deadlines that each seat has missed in a row. */
  missed: pairOf(z.int()),
  result: z
    .object({
      winner: winnerSchema,
      ending: z.enum(["played", "resigned", "left", "claimed", "abandoned"]),
      rematch: seatSchema.optional(),
    })
    .optional(),
});

/** A room is this one small document. The parts typed `unknown` belong to its game. */
export const roomSchema = z.object({
  format: z.literal(FORMAT),
  code: z.string(),
  version: z.int(),
  game: z.string(),
  options: z.unknown(),
  turnSeconds: z.int().optional(),
  isPublic: z.boolean(),
  /** Set while the room is locked. */
  key: z.string().optional(),
  muted: z.boolean(),
  host: seatSchema,
  /** `player` is the hash of a token, and null for the bot. */
  seats: pairOf(z.object({ player: z.string().nullable(), name: z.string() }).nullable()),
  bot: z.object({ seat: seatSchema, level: z.enum(BOT_LEVELS), memory: z.unknown() }).optional(),
  receipts: z.array(z.object({ player: z.string(), ids: z.array(z.string()) })),
  turn: z.int(),
  sitting: z.int(),
  match: matchSchema.optional(),
  tally: pairOf(z.int()),
  streak: pairOf(z.int()),
  logged: z.object({ rounds: z.int(), chat: z.int() }),
  deadlineAt: z.number().optional(),
  botMovesAt: z.number().optional(),
  expiresAt: z.number(),
});

export type Room = z.infer<typeof roomSchema>;
export type Match = z.infer<typeof matchSchema>;

type LogEntry = { index: number } & (
  | { log: "rounds"; entry: PastRound<unknown> }
  | { log: "chat"; entry: ChatLine }
);

/** A room's next state, and what that adds to its logs. */
export interface Change {
  room: Room;
  entries: LogEntry[];
  records?: LastingRecord[] | undefined;
}

/** Everything from outside that a change may depend on. */
export interface Context {
  game: Game;
  supplies: unknown;
  now: number;
  random: Random;
  /** Undefined for a human-looking pause. */
  botDelayMs: number | undefined;
  /** When each seat was first seen to be away, if it still is. */
  awaySince: Pair<number | null>;
  /** When the service last came back from a stop or a fault. */
  servingSince: number;
  /** Whether a name may be shown to strangers. */
  isPolite(name: string): boolean;
}

/**
 * A copy of the room with these fields replaced. They are spelled out because spreading an object this wide
 * takes V8's slow path, and a move makes several copies.
 */
export function revise(room: Room, changes: Partial<Room>): Room {
  const copy = {
    format: room.format,
    code: room.code,
    version: room.version,
    game: room.game,
    options: room.options,
    turnSeconds: room.turnSeconds,
    isPublic: room.isPublic,
    key: room.key,
    muted: room.muted,
    host: room.host,
    seats: room.seats,
    bot: room.bot,
    receipts: room.receipts,
    turn: room.turn,
    sitting: room.sitting,
    match: room.match,
    tally: room.tally,
    streak: room.streak,
    logged: room.logged,
    deadlineAt: room.deadlineAt,
    botMovesAt: room.botMovesAt,
    expiresAt: room.expiresAt,
  } satisfies Record<keyof Room, unknown>;
  return Object.assign(copy, changes);
}

/** A change that logs nothing. */
export function changeTo(room: Room): Change {
  return { room, entries: [] };
}

/** The seat that a player holds, if any. */
export function seatOf(room: Room, player: string): Seat | null {
  return SEATS.find((seat) => room.seats[seat]?.player === player) ?? null;
}

/** The seat that nobody holds, if any. */
export function freeSeat(room: Room): Seat | null {
  return SEATS.find((seat) => room.seats[seat] === null) ?? null;
}

/** Whether any human is seated. A room without one is deleted. */
export function isInhabited(room: Room): boolean {
  return room.seats.some((seat) => seat?.player);
}

/** Where the room's match stands. */
export function statusOf({ match }: Room): Status {
  if (!match) return "waiting";
  return match.result ? "finished" : "playing";
}

/** The match, if it is still being played. */
export function matchInPlay({ match }: Room): Match | undefined {
  return match?.result ? undefined : match;
}
