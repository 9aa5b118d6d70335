import { z } from "zod";
import type { Status } from "../protocol/views.ts";
import { pairOf, seatSchema, winnerSchema } from "../schemas.ts";
import { SEATS, type Seat } from "../seat.ts";
import { FORMAT } from "./format.ts";
import { type Occupant, occupantSchema, type Person, personSchema } from "./occupant.ts";

/** What is played. */
const termsSchema = z.object({ game: z.string(), options: z.unknown(), turnSeconds: z.int().optional() });

const matchSchema = z.object({
  number: z.int(),
  first: seatSchema,
  state: z.unknown(),
  moved: pairOf(z.boolean()),
  /** Deadlines that each seat has missed in a row. */
  missed: pairOf(z.int()),
  /** A timed match's first clock waits until both players are there. */
  isClockWaiting: z.literal(true).optional(),
  result: z
    .object({
      winner: winnerSchema,
      ending: z.enum(["played", "resigned", "left", "claimed", "abandoned"]),
      rematch: seatSchema.optional(),
    })
    .optional(),
});

/** What a room keeps while the winner stays on. */
const lineSchema = z.object({
  owner: z.string(),
  guests: z.array(personSchema),
  /** The latest number given to anyone. */
  arrivals: z.int(),
  standings: z.array(z.object({ person: personSchema, wins: z.int() })),
  /** When the line next moves on: the next guest sits or, during a match, an idle player is passed over. */
  dueAt: z.number().optional(),
  isOver: z.literal(true).optional(),
});

const noticeSchema = z.object({ player: z.string(), kind: z.enum(["joined", "move", "ended", "rematch"]) });

/** A room is this one small document. The parts typed `unknown` belong to its game. */
export const roomSchema = z.object({
  format: z.literal(FORMAT),
  code: z.string(),
  version: z.int(),
  ...termsSchema.shape,
  isPublic: z.boolean(),
  /** It was opened by someone who asked to play anyone, and found nobody. */
  isPairing: z.literal(true).optional(),
  /** Set while the room is locked. */
  key: z.string().optional(),
  /** Who may vote while the room is locked: a tag for each player who was there then, with spaces between. */
  lock: z.object({ id: z.string(), voters: z.string() }).optional(),
  /** A group's host is holding its clocks: until it begins, or for a break. */
  pause: z.enum(["gathering", "break"]).optional(),
  muted: z.boolean(),
  isChatOff: z.literal(true).optional(),
  /** The seat of the person who has sat longest. */
  host: seatSchema,
  seats: pairOf(occupantSchema.nullable()),
  /** Who held the free seat in this sitting. */
  leaver: z.object({ occupant: occupantSchema, wasRemoved: z.boolean() }).optional(),
  /** Who held the seats last, once no person does. */
  departed: pairOf(occupantSchema.nullable()).optional(),
  /** Everyone has left. It is kept for a while, for watching only. */
  isClosed: z.literal(true).optional(),
  /** The latest player to be removed from their seat, until they sit again. */
  unseated: z.string().optional(),
  /** Players who were removed while present. */
  barred: z.array(z.string()).optional(),
  line: lineSchema.optional(),
  receipts: z.array(z.object({ player: z.string(), ids: z.array(z.string()) })),
  /** Rises whenever moves that are on their way become stale. */
  turn: z.int(),
  /** Rises whenever a new pair sits down, which starts the tally and the logs afresh. */
  sitting: z.int(),
  match: matchSchema.optional(),
  /** The first move, made while the room waits. */
  ahead: z.object({ player: z.string(), game: z.string(), move: z.unknown() }).optional(),
  /** The notices that each seated player has been given since their own latest command. */
  told: z.array(noticeSchema).optional(),
  /** Where the room stood when a player who was away first missed something. */
  missed: z
    .array(
      z.object({ player: z.string(), since: z.object({ turn: z.int(), matches: z.int(), chat: z.int() }) }),
    )
    .optional(),
  proposal: termsSchema.extend({ id: z.string(), player: z.string() }).optional(),
  /** In a group: the latest terms of each other game that it has had. */
  earlierTerms: z.array(termsSchema).optional(),
  /** Open while the crowd owes a move. Its first ballot gives it a closing time. */
  vote: z.object({ id: z.string(), turn: z.int(), closesAt: z.number().optional() }).optional(),
  lastVote: z
    .object({ id: z.string(), turn: z.int(), counts: z.record(z.string(), z.int()), choice: z.string() })
    .optional(),
  tally: pairOf(z.int()),
  streak: pairOf(z.int()),
  logged: z.object({ rounds: z.int(), chat: z.int(), matches: z.int().default(0) }),
  /** The game of any rounds that were logged in format 1, which do not name theirs. */
  format1Game: z.string().optional(),
  /** It was stored before format 3, and is not yet in its members' indexes of rooms. */
  isUnindexed: z.literal(true).optional(),
  deadlineAt: z.number().optional(),
  /** Between two people with no timer: since when the awaited players have owed their move. */
  owedSince: z.number().optional(),
  botMovesAt: z.number().optional(),
  expiresAt: z.number(),
});

export type Room = z.infer<typeof roomSchema>;
export type Terms = z.infer<typeof termsSchema>;
export type Match = z.infer<typeof matchSchema>;
export type Notice = z.infer<typeof noticeSchema>;
export type Line = z.infer<typeof lineSchema>;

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

/** Everyone who is seated or in line. */
export function membersOf({ seats, line }: Room): Person[] {
  const seated = seats.filter((occupant) => occupant?.kind === "person");
  return line ? [...seated, ...line.guests] : seated;
}

export function findMember(room: Room, player: string): Person | undefined {
  return membersOf(room).find((person) => person.player === player);
}

export function isInhabited(room: Room): boolean {
  return membersOf(room).length > 0;
}

/** If not, the commit deletes the room. */
export function isKept(room: Room): boolean {
  return room.isClosed === true || isInhabited(room);
}

/** Whether a player has the host's powers. While the winner stays on, those are the owner's, seated or not. */
export function isInCharge(room: Room, player: string): boolean {
  return room.line ? room.line.owner === player : seatOf(room, player) === room.host;
}

/** Whether the room has a line of guests, or the crowd. */
export function isGroup(room: Room): boolean {
  return room.line !== undefined || seatHeldBy(room, "crowd") !== null;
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
