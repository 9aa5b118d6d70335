import type { Seat } from "../seat.ts";
import type { Refusal } from "./refusal.ts";
import type { CommandName } from "./requests.ts";
import type { ChatLine, Listing, PastMatch, PastRound, Reaction, RoomView, Round } from "./views.ts";

export const MAX_MESSAGE_BYTES = 16 * 1024;
export const HISTORY_PAGE_BYTES = 64 * 1024;

/** A place in a room's history: how much of a sitting's `logged` lies before it. */
export interface HistoryCursor {
  sitting: number;
  rounds: number;
  chat: number;
  matches?: number | undefined;
}

export type Reply<Answer = { room: RoomView }> =
  ({ ok: true } & Answer) | { ok: false; error: Refusal["error"] };

/** What one voter is told apart from the view, which all spectators share. */
export interface VoterStatus {
  /** Their ballot in the open vote. */
  ballot?: { vote: string; choice: string } | undefined;
  /** They came after the room was locked, and have no vote. */
  lockedOut?: true | undefined;
}

/** What each request is answered with. Clients know the shipped games' types; the server takes any game. */
export type Answers<View = RoomView, R = Round> = Record<CommandName, { room: View }> & {
  "room:watch": { room: View } & VoterStatus;
  "room:unwatch": object;
  "room:history": {
    rounds: PastRound<R>[];
    matches: PastMatch[];
    chat: ChatLine[];
    room: View;
    next?: HistoryCursor;
  };
  "room:vote": object;
  "room:react": object;
  "room:suggest": { word: string; hint?: string | undefined };
  "word:check": { known: boolean };
  "lobby:watch": { rooms: Listing[] };
};

export interface ReactionEvent {
  room: string;
  /** Null for a spectator. */
  seat: Seat | null;
  reaction: Reaction;
}

/** How many of each reaction the spectators have sent since the last such count. */
export interface Cheers {
  room: string;
  counts: Partial<Record<Reaction, number>>;
}

/** What the server sends unasked. */
export interface Broadcasts<View = RoomView> {
  "room:state": View;
  "room:closed": { room: string };
  "room:reaction": ReactionEvent;
  "room:cheers": Cheers;
  "lobby:state": { rooms: Listing[] };
}
