import type { BotTurn, GameTypes } from "../../shared/games/game.ts";
import type { Entry } from "../../shared/games/hangman/words/word-list.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import type { Random } from "../../shared/random.ts";
import type { Setup } from "../../shared/room/create.ts";
import type { Clock } from "../clock.ts";
import type { Library } from "../hangman/lists/library.ts";
import type { Store } from "../store/store.ts";

/** What a supplier may draw on. */
export interface Sources {
  library: Library;
  store: Store;
  clock: Clock;
  random: Random;
}

/** The part of a game that is not pure. A game that needs nothing from outside has no supplier. */
export interface Supplier<T extends GameTypes = GameTypes> {
  /** Names what the setup is for, if a token may have only one room for that. Asking again leads back to it. */
  purposeOf?(setup: Setup<T["options"]>): string | undefined;
  /** Whether `room:create` may name a challenge. */
  hasChallenges?: boolean;
  /** The setup as it will be played, or why it cannot be had. `player` is a token's hash. */
  admit(setup: Setup<T["options"]>, player: string): Promise<Setup<T["options"]> | Refusal>;
  /** Stores what an admitted room needs. It comes after the limits on rooms, and may be repeated. */
  prepare?(setup: Setup<T["options"]>): Promise<Refusal | undefined>;
  supply(options: T["options"]): T["supplies"] | Promise<T["supplies"]>;
  /** The move that the bot would choose, worked out off the main thread. Undefined if it is quick to choose. */
  think?(turn: BotTurn<T>): Promise<T["move"] | undefined>;
  /** Answers a player's `room:suggest`. */
  suggest?(options: T["options"], isPublic: boolean): Promise<Entry | Refusal>;
}

export type Suppliers = ReadonlyMap<string, Supplier>;
