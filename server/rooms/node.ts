import type { Games } from "../../shared/games/registry.ts";
import type { Random } from "../../shared/random.ts";
import type { Clock } from "../clock.ts";
import type { Suppliers } from "../games/supplier.ts";
import type { Log } from "../log.ts";
import type { Peers } from "../store/peers.ts";
import type { Store } from "../store/store.ts";
import type { Library } from "../words/library.ts";
import type { Post } from "./client.ts";

/** All that one node's rooms use of the world. It is passed in, so that a simulation can be that world. */
export interface Node {
  store: Store;
  peers: Peers;
  post: Post;
  clock: Clock;
  random: Random;
  newCode(): string;
  games: Games;
  suppliers: Suppliers;
  library: Library;
  log: Log;
  settings: { botDelay?: number | undefined; public: boolean; maxRooms: number };
}
