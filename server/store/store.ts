import type { Records, StoredRecord } from "./records.ts";

export type LogName = "rounds" | "matches" | "chat";

/** How many of its latest entries each of a room's logs keeps. */
export const LOG_LENGTH = 500;

/** Everything that one change writes. A store takes all of it or none. */
export interface Commit {
  code: string;
  /** Taken only if the stored version is one less, or if this is 1 and no room or collection has the code. */
  version: number;
  /** Null deletes the room and all that belongs to it. */
  document: string | null;
  /** Left out when unchanged. */
  wakeAt?: number | undefined;
  /** Names a command that led to this room without knowing its code. Taken only if no room has it yet. */
  origin?: string | undefined;
  /** Empties the logs before `entries` are added. */
  clearsLogs?: boolean | undefined;
  /** `index` counts the log's entries since it was last emptied, from 0. */
  entries: { log: LogName; index: number; text: string }[];
  /** Written even if the room is deleted. */
  records?: StoredRecord[] | undefined;
}

export interface NewList {
  name: string;
  text: string;
  now: number;
  expiresAt: number;
  /** Of all lists together, each counted by `weightOf`. */
  maxBytes: number;
}

/** The bytes that a list is counted as. Even the shortest takes some room. */
export function weightOf(text: string): number {
  return Math.max(4_096, Buffer.byteLength(text));
}

/** Keeps text, and knows nothing of games. When a call rejects, its outcome is unknown. */
export interface Store {
  readonly records: Records;

  load(code: string): Promise<string | null>;
  /** Resolves once the commit is saved, or with false if it was not taken. */
  commit(commit: Commit): Promise<boolean>;
  /** The code of the room that a commit with this origin went to. */
  findOrigin(origin: string): Promise<string | null>;
  /** The latest `count` entries, by default all, oldest first. `count` is at least 1. */
  readLog(code: string, log: LogName, count?: number): Promise<string[]>;
  countRooms(): Promise<number>;

  /** The rooms to wake now, and when the next is due. They may be held back from other nodes for a moment. */
  takeDue(now: number, limit: number): Promise<{ codes: string[]; nextAt: number | null }>;
  /** Moves a room's wake-up time later, never earlier. */
  postpone(code: string, until: number): Promise<void>;

  /** The oldest lists that were never played make way for it. Resolves with false if that would not be enough. */
  saveList(list: NewList): Promise<boolean>;
  /** Notes that a list is being played, and gives it a new life. Resolves with false if it has gone. */
  renewList(name: string, now: number, expiresAt: number): Promise<boolean>;
  loadList(name: string, now: number): Promise<string | null>;

  /** Rejects unless the store answers, and can be written to. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
