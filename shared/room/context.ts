import type { Refusal } from "../protocol/refusal.ts";
import type { Random } from "../random.ts";
import type { Pair } from "../seat.ts";
import type { Games } from "./game.ts";
import type { Terms } from "./room.ts";

/** How many ballots each choice has. Of the write-ins only a leading one is named, and the rest are under `WRITE_IN`. */
export type BallotCounts = Record<string, number>;

/** Who is there, and how they have voted. It is no part of the room, and is never stored with it. */
export interface Presence {
  /** When each seat was first seen to be away, if it still is. */
  awaySince: Pair<number | null>;
  /** The same for a line's owner, seated or not. */
  ownerAwaySince: number | null;
  isPresent(player: string): boolean;
  spectators: number;
  /** In the open vote. */
  ballots: BallotCounts;
  /** The tags of those whom this node had as the room was locked, until the room has them among its voters. */
  unlistedVoters: readonly string[];
  /** When the service last came back from a stop or a fault. Nothing before that counts against anyone. */
  servingSince: number;
}

/** For a room whose followers are not known. */
export const ALL_PRESENT: Presence = {
  awaySince: [null, null],
  ownerAwaySince: null,
  isPresent: () => true,
  spectators: 0,
  ballots: {},
  unlistedVoters: [],
  servingSince: 0,
};

/** Everything from outside that a change may depend on. It has no game of its own: the room's terms always name that. */
export interface Context {
  games: Games;
  /** What the game needs from outside. The terms must be the room's, its proposal's or `proposed`. */
  suppliesFor(terms: Terms): unknown;
  /** The terms that the command proposes, as the server will play them, or why it will not. */
  proposed?: Terms | Refusal | undefined;
  now: number;
  random: Random;
  presence: Presence;
  /** Undefined for a human-looking pause. */
  botDelayMs: number | undefined;
  /** The bot's move, if it is due and has been worked out already. */
  botMove?: unknown;
  /** Whether a name may be shown to strangers. */
  isPolite(name: string): boolean;
}
