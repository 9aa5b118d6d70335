import type { Records, RecordWrite } from "./records.ts";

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
  /** A second name by which the room is found. The commit is taken only if no room has it yet. */
  alias?: string | undefined;
  /** Empties the logs before `entries` are added. */
  clearsLogs?: boolean | undefined;
  /** Empties the chat alone. */
  clearsChat?: boolean | undefined;
  /** `index` counts the log's entries since it was last emptied, from 0. */
  entries: { log: LogName; index: number; text: string }[];
  /** Written even if the room is deleted. One whose `needs` is not met is dropped, and the rest is still taken. */
  records?: RecordWrite[] | undefined;
}

/** Keeps text, and knows nothing of games. When a call rejects, its outcome is unknown. */
export interface Store {
  readonly records: Records;

  load(code: string): Promise<string | null>;
  /** Resolves once the commit is saved, or with false if it was not taken. */
  commit(commit: Commit): Promise<boolean>;
  /** The code of the room that has this alias. */
  findAlias(alias: string): Promise<string | null>;
  /** The latest `count` entries, by default all, oldest first. `count` is at least 1. */
  readLog(code: string, log: LogName, count?: number): Promise<string[]>;
  countRooms(): Promise<number>;

  /** The rooms to wake now, and when the next is due. They may be held back from other nodes for a moment. */
  takeDue(now: number, limit: number): Promise<{ codes: string[]; nextAt: number | null }>;
  /** Moves a room's wake-up time later, never earlier. */
  postpone(code: string, until: number): Promise<void>;

  /** Rejects unless the store answers, and can be written to. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
