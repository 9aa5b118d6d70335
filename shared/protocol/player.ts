import type { RoomView } from "./views.ts";

export const PLAYER_LIMITS = {
  /** Since the player was last seen. */
  daysKept: 400,
  devices: 20,
  /** Other people who play on a player's devices, and seats that came from devices before they were joined. */
  identities: 500,
  /** The latest that `GET /api/me` lists. */
  rooms: 500,
  lists: 500,
  listBytes: 8 * 1024 * 1024,
  challenges: 500,
  linkMinutes: 10,
};

/**
 * A page sends this with a token of its own making. The server goes by the browser's cookie instead, if there is one.
 * No other site can send the header, so none can use the cookie.
 */
export const BROWSER_HEADER = "parlour-browser";

/** Names one of the player's identities to act as: the `as` of a guest, a room or a run. */
export const AS_HEADER = "parlour-as";

/** The `auth` of a socket. `browser` and `as` mean what the two headers do. */
export interface Credentials {
  token: string;
  browser?: boolean | undefined;
  as?: string | undefined;
}

export interface MyRoom<View = RoomView> {
  code: string;
  game: string;
  /** Whether the room waits for this player's move or answer. */
  yourMove: boolean;
  /** When its latest command came. */
  playedAt: number;
  /** Given if the seat opens only as that identity: a guest's seat, or the second of two in one room. */
  as?: string | undefined;
  /** As it was last saved. It does not say truly who is present. */
  room: View;
}

export interface Device {
  id: string;
  current: boolean;
  /** Such as "iPhone" or "Windows", where that is known. */
  system?: string | undefined;
  addedAt?: number | undefined;
  /** It is sent notices. */
  hasPush?: boolean | undefined;
}

/** Whose a code for joining devices is. */
export interface CodeOwner {
  name?: string | undefined;
  /** Those of their devices, where known. */
  systems: string[];
  isYou: boolean;
}

/** What `GET /api/me` says of the player, whatever the game. */
export interface Me<View = RoomView> {
  name?: string | undefined;
  /** The last played first. */
  rooms: MyRoom<View>[];
  /** Friends' rooms that the player has been removed from, until each is dismissed. */
  lost: { code: string; game: string }[];
  /** Matches against the bot, by game, level and outcome, as in "rps hard won". */
  record: Record<string, number>;
  devices: Device[];
  hasSpare: boolean;
  /** The offers that are made once, and have been. */
  told: string[];
  /** Whether this device has handed over what it kept in its own storage. */
  hasImported: boolean;
}

/** What a push message holds, as JSON. `url` is the room's path. */
export interface NoticeMessage {
  title: string;
  body: string;
  lang: string;
  url: string;
}
