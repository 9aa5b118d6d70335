import type { ChatLine, PastMatch, PastRound } from "../protocol/views.ts";
import type { LastingRecord } from "./game.ts";
import type { Notice, Room } from "./room.ts";

interface Logs {
  rounds: PastRound<unknown> & { game: string };
  matches: PastMatch;
  chat: ChatLine;
}

/** A room's next state, with what that adds to its logs and what is to outlive it. */
export interface Change {
  room: Room;
  entries: { log: keyof Logs; index: number; entry: Logs[keyof Logs] }[];
  /** Never left out: V8 makes a new shape each time that a spread adds a field. */
  records: LastingRecord[];
  /** To be sent once the change is saved. They are added last, and few changes have any. */
  notices?: Notice[];
}

/** A change that logs nothing. */
export function changeTo(room: Room): Change {
  return { room, entries: [], records: [] };
}

/** The change with one more entry in a log. */
export function withEntry<Log extends keyof Logs>(change: Change, log: Log, entry: Logs[Log]): Change {
  const { room, entries, records } = change;
  const index = room.logged[log];
  return {
    room: { ...room, logged: { ...room.logged, [log]: index + 1 } },
    entries: [...entries, { log, index, entry }],
    records,
  };
}

/** Two changes as one. The second was made to the room that the first left. */
export function followedBy(first: Change, second: Change): Change {
  return {
    room: second.room,
    entries: [...first.entries, ...second.entries],
    records: [...first.records, ...second.records],
  };
}
