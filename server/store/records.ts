/** A text that belongs to no room, under a key in a named collection. */
export interface StoredRecord {
  collection: string;
  key: string;
  text: string;
  /** The whole collection is kept until the latest such time that any write has given it. */
  expiresAt: number;
}

/** What outlives rooms. A record that comes of a move is written by that move's commit instead. */
export interface Records {
  get(collection: string, key: string): Promise<string | null>;
  /** The whole collection, by key, in no order. */
  list(collection: string): Promise<Map<string, string>>;
  put(record: StoredRecord): Promise<void>;
  /** Resolves with the text that the key has afterwards, which is the first that anyone gave it. */
  putIfAbsent(record: StoredRecord): Promise<string>;
  /** Without a key, deletes the whole collection. */
  delete(collection: string, key?: string): Promise<void>;
  /** Deletes the collections that have expired. Until then they can still be read. */
  sweep(now: number): Promise<void>;
}
