import { LRUCache } from "lru-cache";
import type { ReactionEvent } from "../../shared/protocol/events.ts";
import type { Listing } from "../../shared/protocol/views.ts";
import type { Pair } from "../../shared/seat.ts";
import { type Ballots, ballotsInMemory } from "./ballots.ts";

/** A public room with a player in it, and since when. */
export interface Listed {
  at: number;
  listing: Listing;
}

/** Who was away from a room, and since when, at the moment when the player who was waiting for them disconnected. */
export interface Absences {
  at: number;
  sitting: number;
  since: Pair<number | null>;
  /** A line's owner, if they were away. */
  owner?: { player: string; since: number } | undefined;
}

/** Who follows a room through one node. */
export interface Attendance {
  /** Those among them who are seated or in line. */
  players: string[];
  spectators: number;
  listed?: Listed | undefined;
}

/** What a node hears from the others. Each is only a hint to look at the store. */
export interface PeerListener {
  committed(code: string, version: number): void;
  attendanceChanged(code: string): void;
  reacted(event: ReactionEvent): void;
  /** The store was out of reach, messages may have been missed, or a node has gone: check everything again. */
  resync(): void;
}

/** What nodes tell each other about the rooms that they follow. */
export interface PubSub {
  listen(listener: PeerListener): void;
  /** Resolves once every later message about the room will be heard, or followed by a resync. */
  subscribe(code: string): Promise<void>;
  unsubscribe(code: string): void;
  publish(event: ReactionEvent): Promise<void>;
  /** The listener hears of each player whose devices have changed on another node. With no id, it may have missed any. */
  listenForPlayers(listener: (player?: string) => void): void;
  publishPlayer(player: string): Promise<void>;
}

/** Who is in each room, on all the nodes. */
export interface Roll {
  /** Replaces this node's attendance in a room. It lapses by itself if the node dies. */
  announce(code: string, attendance: Attendance): Promise<void>;
  /** The attendance through each of the other living nodes. */
  elsewhere(code: string): Promise<Attendance[]>;
  /** The latest of what the other living nodes list, with or without a free seat. */
  listed(open: boolean, limit: number): Promise<Listed[]>;
  saveAbsences(code: string, absences: Absences): Promise<void>;
  loadAbsences(code: string): Promise<Absences | undefined>;
}

/** What this node shares with the others on its store, and can afford to lose. */
export interface Peers {
  /** Whether there can be any, and so whether a cached room can be stale. */
  readonly exist: boolean;
  readonly pubSub: PubSub;
  readonly roll: Roll;
  readonly ballots: Ballots;
  /** Runs a job while no other node runs one of that name, as far as can be arranged. No guarantee rests on it. */
  inTurn<T>(name: string, job: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** For a store that only one node can open. */
export function noPeers(): Peers {
  const absences = new LRUCache<string, Absences>({ max: 10_000 });
  const nothing = async (): Promise<void> => {};
  return {
    exist: false,
    pubSub: {
      listen: nothing,
      subscribe: nothing,
      unsubscribe: nothing,
      publish: nothing,
      listenForPlayers: nothing,
      publishPlayer: nothing,
    },
    roll: {
      announce: nothing,
      elsewhere: async () => [],
      listed: async () => [],
      saveAbsences: async (code, saved) => void absences.set(code, saved),
      loadAbsences: async (code) => absences.get(code),
    },
    ballots: ballotsInMemory(),
    inTurn: (_name, job) => job(),
    close: nothing,
  };
}
