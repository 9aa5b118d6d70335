import { z } from "zod";
import type { Game, LastingRecord } from "../games/game.ts";
import type { ChatLine, PastRound, Status } from "../protocol/views.ts";
import type { Random } from "../random.ts";
import { pairOf, seatSchema, winnerSchema } from "../schemas.ts";
import { type Pair, SEATS, type Seat } from "../seat.ts";
import { FORMAT } from "./format.ts";
import { type Occupant, occupantSchema, type Person } from "./occupant.ts";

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
  seats: pairOf(occupantSchema.nullable()),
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

/** A room's next state, with what that adds to its logs and what is to outlive it. */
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

/** A change that logs nothing. */
export function changeTo(room: Room): Change {
  return { room, entries: [] };
}

/** Two changes as one. The second was made to the room that the first left. */
export function followedBy(first: Change, second: Change): Change {
  return {
    room: second.room,
    entries: [...first.entries, ...second.entries],
    records: [...(first.records ?? []), ...(second.records ?? [])],
  };
}

/** The seat that a player holds, if any. */
export function seatOf(room: Room, player: string): Seat | null {
  return SEATS.find((seat) => personIn(room, seat)?.player === player) ?? null;
}

/** Who holds a seat, if a person does. */
export function personIn({ seats }: Room, seat: Seat): Person | undefined {
  const occupant = seats[seat];
  return occupant?.kind === "person" ? occupant : undefined;
}

/** The first seat that this kind of occupant holds, if any. */
export function seatHeldBy(room: Room, kind: Occupant["kind"]): Seat | null {
  return SEATS.find((seat) => room.seats[seat]?.kind === kind) ?? null;
}

/** The seat that nobody holds, if any. */
export function freeSeat(room: Room): Seat | null {
  return SEATS.find((seat) => room.seats[seat] === null) ?? null;
}

/** Whether any person is seated. A room without one is deleted. */
export function isInhabited(room: Room): boolean {
  return seatHeldBy(room, "person") !== null;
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
