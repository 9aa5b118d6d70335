import type { Random } from "../../shared/random.ts";
import type { Games } from "../../shared/room/game.ts";
import type { Notice, Room } from "../../shared/room/room.ts";
import type { Clock } from "../clock.ts";
import type { Log } from "../log.ts";
import type { Quota } from "../quota.ts";
import type { Peers } from "../store/peers.ts";
import type { Store } from "../store/store.ts";
import type { Sender } from "./client.ts";
import type { Supplier } from "./supplier.ts";

/** All that one node's rooms use from outside. It is passed in, so that a simulation can stand in for it. */
export interface Resources {
  store: Store;
  peers: Peers;
  sender: Sender;
  /** Tells a player who is away. It returns at once, and never throws. Undefined with `--no-push`. */
  notify?: ((room: Room, notice: Notice) => void) | undefined;
  clock: Clock;
  random: Random;
  newCode(): string;
  /** A new room is taken from it, and one that its last player leaves is given back. */
  roomQuota: Pick<Quota, "take" | "charge" | "giveBack">;
  /** A first room for a purpose is taken from this instead. It leaves a record behind, so nothing is given back. */
  purposeQuota: Pick<Quota, "take" | "giveBack">;
  games: Games;
  /** By the game's name. */
  suppliers: ReadonlyMap<string, Supplier>;
  log: Log;
  settings: { botDelay?: number | undefined; public: boolean; maxRooms: number };
}
