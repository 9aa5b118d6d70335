import { Agent, createServer } from "node:http";
import { type Duplex, duplexPair } from "node:stream";
import type { WordList } from "../shared/games/hangman/words/word-list.ts";
import { assemble } from "./assemble.ts";
import { createLog } from "./log.ts";
import { readSettings } from "./settings.ts";
import { noPeers } from "./store/peers.ts";
import { openInMemory } from "./store/sqlite/data-folder.ts";
import { SqliteStore } from "./store/sqlite/store.ts";

/** Piped input plays faster than any person, and there is nobody else here to protect. */
const RATE_SCALE = 1_000_000;

export interface PrivateServer {
  /** Pass both to `connect`. The address is never looked up. */
  url: string;
  agent: Agent;
  close(): Promise<void>;
}

/** The real service for this process alone: it listens on no port, and keeps its rooms in memory. */
export function startPrivateServer(lists: ReadonlyMap<string, WordList>, botDelay?: number): PrivateServer {
  const world = { store: new SqliteStore(openInMemory()), peers: noPeers(), log: createLog("silent") };
  const { io, rooms, stop } = assemble(readSettings({ botDelay, rateScale: RATE_SCALE }), lists, world);
  const http = createServer();
  io.attach(http);
  rooms.start();

  class InProcessAgent extends Agent {
    override createConnection(): Duplex {
      const [near, far] = duplexPair();
      // One end of a pair does not see the other close, as one end of a socket would.
      near.once("close", () => far.destroy());
      far.once("close", () => near.destroy());
      http.emit("connection", far);
      return near;
    }
  }
  return { url: "http://parlour.invalid", agent: new InProcessAgent(), close: stop };
}
