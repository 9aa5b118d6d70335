/** Every key and channel that Parlour uses. A name that ends in a colon is followed by a code or an id. */
export const KEYS = {
  format: "parlour:format",
  /** No room has this code, so a node can try on its key and channel what Redis lets it do. */
  probe: "parlour:room:-",
  /** Hash of `version`, `document` and `absences`. The channel of the same name carries the room's messages. */
  room: "parlour:room:",
  /** Lists, each followed by the code, a colon and the log's name. */
  log: "parlour:log:",
  /** The code of the room that has an alias. */
  alias: "parlour:origin:",
  /** Set of a room's aliases. */
  aliases: "parlour:origins:",
  /** Sorted set of every room, by wake-up time. */
  wake: "parlour:wake",
  /** Two sorted sets, `open` and `full`, of "CODE NODE" for each node that lists a public room, by time. */
  listed: "parlour:listed:",
  /** Two hashes for each vote, followed by the code, a colon and its id: each player's choice, and each choice's count. */
  ballots: "parlour:ballots:",
  counts: "parlour:counts:",
  /** Sorted set of a vote's write-ins, by count. They are left out of the hash of counts. */
  writeIns: "parlour:write-ins:",
  /** Hash of a collection's records. */
  collection: "parlour:collection:",
  /** Sorted set of the collections, by expiry. */
  collections: "parlour:collections",
  /** Hash of "POOL WEIGHT" for each collection that is in a pool. */
  weights: "parlour:weights",
  /** Hash of the sum of the weights in each pool. */
  pools: "parlour:pools",
  /** Sorted set of a pool's unused collections, by the time from which they make way. */
  droppable: "parlour:droppable:",
  /** Exists for an hour after a node has had the append-only file rewritten. */
  rewritten: "parlour:rewritten",
  /** Hash of each node's attendance in a room. */
  attendance: "parlour:attendance:",
  /** Sorted set of the living nodes, by their last heartbeat. */
  nodes: "parlour:nodes",
  /** How many nodes have stopped or died so far. */
  departures: "parlour:departures",
  /** Sorted set of the nodes that wait for a turn, by arrival. */
  turn: "parlour:turn:",
};

/** Stands in place of the format until `parlour restore` has loaded everything. */
export const RESTORING = "restoring";
