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

/** Who was away from a room, and since when, as a player who was waiting for them went. */
export interface AbsenceNote {
  at: number;
  sitting: number;
  since: Pair<number | null>;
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
  /** The store was out of reach, notices may have been missed, or a node has gone: check everything again. */
  gap(): void;
}

/** The other nodes that share this node's store, and the passing things that they share with it. */
export interface Peers {
  /** Whether there can be any, and so whether a cached room can be stale. */
  readonly exist: boolean;
  readonly ballots: Ballots;
  listen(listener: PeerListener): void;
  /** Resolves once every later notice about the room will be heard, or followed by a gap. */
  subscribe(code: string): Promise<void>;
  unsubscribe(code: string): void;
  /** Replaces this node's attendance in a room. It lapses by itself if the node dies. */
  announce(code: string, attendance: Attendance): Promise<void>;
  /** The attendance through each of the other living nodes. */
  attendance(code: string): Promise<Attendance[]>;
  /** The latest of what the other living nodes list, with or without a free seat. */
  listed(open: boolean, limit: number): Promise<Listed[]>;
  leaveAbsenceNote(code: string, note: AbsenceNote): Promise<void>;
  absenceNote(code: string): Promise<AbsenceNote | undefined>;
  react(event: ReactionEvent): Promise<void>;
  /** Runs a job while no other node runs one of that name, as far as can be arranged. No guarantee rests on it. */
  inTurn<T>(name: string, job: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** For a store that only one node can open. */
export function noPeers(): Peers {
  const notes = new LRUCache<string, AbsenceNote>({ max: 10_000 });
  return {
    exist: false,
    ballots: ballotsInMemory(),
    listen: () => {},
    subscribe: async () => {},
    unsubscribe: () => {},
    announce: async () => {},
    attendance: async () => [],
    listed: async () => [],
    leaveAbsenceNote: async (code, note) => void notes.set(code, note),
    absenceNote: async (code) => notes.get(code),
    react: async () => {},
    inTurn: (_name, job) => job(),
    close: async () => {},
  };
}
