import type { ReactionEvent } from "../../shared/protocol/events.ts";

/** Who follows a room through one node. */
export interface Attendance {
  /** The seated players among them. */
  players: string[];
  spectators: number;
}

/** What a node hears from the others. Each is only a hint to look at the store. */
export interface PeerListener {
  committed(code: string, version: number): void;
  attendanceChanged(code: string): void;
  reacted(event: ReactionEvent): void;
  /** The store was out of reach, notices may have been missed, or a node has gone: check everything again. */
  gap(): void;
}

/** The other nodes that share this node's store. */
export interface Peers {
  /** Whether there can be any, and so whether a cached room can be stale. */
  readonly exist: boolean;
  listen(listener: PeerListener): void;
  /** Resolves once every later notice about the room will be heard, or followed by a gap. */
  subscribe(code: string): Promise<void>;
  unsubscribe(code: string): void;
  /** Replaces this node's attendance in a room. It lapses by itself if the node dies. */
  announce(code: string, attendance: Attendance): Promise<void>;
  /** The attendance through each of the other living nodes. */
  attendance(code: string): Promise<Attendance[]>;
  react(event: ReactionEvent): Promise<void>;
  /** Runs a job while no other node runs one of that name, as far as can be arranged. No guarantee rests on it. */
  inTurn<T>(name: string, job: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** For a store that only one node can open. */
export const NO_PEERS: Peers = {
  exist: false,
  listen: () => {},
  subscribe: async () => {},
  unsubscribe: () => {},
  announce: async () => {},
  attendance: async () => [],
  react: async () => {},
  inTurn: (_name, job) => job(),
  close: async () => {},
};
