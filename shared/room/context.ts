import type { Game } from "../games/game.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { Random } from "../random.ts";
import type { Pair } from "../seat.ts";
import type { Terms } from "./room.ts";

/** How many ballots each choice has. */
export type BallotCounts = Record<string, number>;

/** Who is there, and how they have voted. It is no part of the room, and is never stored with it. */
export interface Presence {
  /** When each seat was first seen to be away, if it still is. */
  awaySince: Pair<number | null>;
  isPresent(player: string): boolean;
  spectators: number;
  /** In the open vote. */
  ballots: BallotCounts;
  /** When the service last came back from a stop or a fault. Nothing before that counts against anyone. */
  servingSince: number;
}

/** A game, ready to be played. */
export interface Equipment {
  game: Game;
  supplies: unknown;
}

/** Everything from outside that a change may depend on. */
export interface Context extends Equipment {
  /** The terms that the command proposes, as the server has judged them, or else those of the room's proposal. */
  proposed?: (Equipment & { terms: Terms }) | Refusal | undefined;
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
