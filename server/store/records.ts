import { DAY_MS } from "../../shared/time.ts";

/** A text that belongs to no room, under a key in a named collection. */
export interface StoredRecord {
  collection: string;
  key: string;
  text: string;
  /** The whole collection is kept until the latest such time that any write has given it. */
  expiresAt: number;
}

/** Sets a key's text, adds a whole number to it (an absent key counts as 0), or deletes it with a null text. */
export type RecordWrite = (
  | StoredRecord
  | (Omit<StoredRecord, "text"> & { adds: number })
  | { collection: string; key: string; text: null }
) & {
  /** A key that the collection must have, so that a late write cannot undo a deletion. */
  needs?: string | undefined;
};

/** `expects` is the exact text that the key must have, or null if it must be absent. */
export type CheckedWrite = RecordWrite & { expects?: string | null | undefined };

/** Collections of one kind, whose weights together stay within a capacity. */
export interface Pool {
  name: string;
  capacity: number;
  /** Whether a collection that is never written again makes way for newcomers, once it is `UNUSED_MS` old. */
  dropsUnused: boolean;
}

export const UNUSED_MS = 30 * DAY_MS;

/** How long format 2 kept these after their last write. The migrations work out each one's age from it. */
export const FORMAT_2_LIFE_MS = { list: 180 * DAY_MS, challenge: 180 * DAY_MS };

/** How many collections can make way for one newcomer, which bounds the cost of a write. */
export const MOST_DROPPED = 1_000;

type PoolOutcome = "written" | "conflict" | "full";

/**
 * What outlives rooms. A record that comes of a move is written by that move's commit instead.
 * A collection's name has a colon, unless it is a code: no room can then take that code.
 */
export interface Records {
  get(collection: string, key: string): Promise<string | null>;
  /** The whole collection, by key, in no order. */
  list(collection: string): Promise<Map<string, string>>;
  /** Its keys alone, in no order. */
  keys(collection: string): Promise<string[]>;
  /** Saves all of the writes. If any `expects` or `needs` is not met beforehand, saves none and resolves with false. */
  write(writes: CheckedWrite[]): Promise<boolean>;
  /**
   * The same, and gives the first write's collection that weight in the pool, in place of any it had. The oldest
   * unused collections make way if that is enough. A room with the collection's name is a conflict too.
   */
  writeInPool(
    writes: [CheckedWrite, ...CheckedWrite[]],
    pool: Pool,
    weight: number,
    now: number,
  ): Promise<PoolOutcome>;
  /** Writes a new key, unless the collection has `most` already. Tells whether the key is there afterwards. */
  add(record: StoredRecord & { needs?: string }, most: number): Promise<boolean>;
  /** Deletes a whole collection, as deleting its last key also does. */
  delete(collection: string): Promise<void>;
  /** Deletes the collections that have expired. Until then they can still be read. */
  sweep(now: number): Promise<void>;
}
