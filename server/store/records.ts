/** A text that belongs to no room, under a key in a named collection. */
export interface StoredRecord {
  collection: string;
  key: string;
  text: string;
  /** The whole collection is kept until the latest such time that any write has given it. */
  expiresAt: number;
  /** It is dropped unless the collection has this key, so that a late write cannot undo a deletion. */
  needs?: string | undefined;
}

/** What outlives rooms. A record that comes of a move is written by that move's commit instead. */
export interface Records {
  get(collection: string, key: string): Promise<string | null>;
  /** The whole collection, by key, in no order. */
  list(collection: string): Promise<Map<string, string>>;
  put(record: StoredRecord): Promise<void>;
  /** Puts it under a new key, unless the collection has `most` already. Tells whether the key is there afterwards. */
  add(record: StoredRecord, most: number): Promise<boolean>;
  /**
   * Starts a collection whose name is a code. Rooms and collections share one pool of codes: neither can start
   * while the other has it. Among `most` collections, the oldest such one that has only its first record makes way.
   * The name of any other collection has a colon.
   */
  claimCode(record: StoredRecord, most: number): Promise<"claimed" | "taken" | "full">;
  /** Resolves with the text that the key has afterwards, which is the first that anyone gave it. */
  putIfAbsent(record: Omit<StoredRecord, "needs">): Promise<string>;
  /** Without a key, deletes the whole collection. */
  delete(collection: string, key?: string): Promise<void>;
  /** Deletes the collections that have expired. Until then they can still be read. */
  sweep(now: number): Promise<void>;
}
