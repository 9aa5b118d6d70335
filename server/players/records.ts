// How a player is stored. Each id has one collection of records, and these are its keys.
import { z } from "zod";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { botIn } from "../../shared/room/bot.ts";
import type { Change } from "../../shared/room/change.ts";
import { membersOf, personIn, type Room } from "../../shared/room/room.ts";
import { otherSeat } from "../../shared/seat.ts";
import type { RecordWrite, StoredRecord } from "../store/records.ts";

export const DAY_MS = 24 * 60 * 60_000;
export const PLAYER_LIFE_MS = PLAYER_LIMITS.daysKept * DAY_MS;

/** A name that ends in a colon is followed by a code, a name or an id. A game adds keys of its own. */
export const KEY = {
  profile: "profile",
  /** Of a device: the player that it now belongs to, if that is not its own id. */
  device: "device",
  imported: "imported",
  /** Written only to keep the collection from expiring. */
  seen: "seen",
  /** A place that only this identity can take up: a room's seat, or a part in a series. Its text is since when. */
  room: "place:room:",
  place: "place:",
  /** A count of matches against the bot. */
  record: "record:",
  /** Another collection, which is kept and deleted with the player. */
  owns: "owns:",
};

/** A player who has never needed one has none, and is then their first device alone. */
export const profileSchema = z.object({
  name: z.string().optional(),
  devices: z.array(
    z.object({ id: z.string(), system: z.string().optional(), addedAt: z.number().optional() }),
  ),
  /** The other ids that the player may sit under. A guest's is another person, and is used only when asked for. */
  identities: z.array(z.object({ id: z.string(), isGuest: z.boolean(), usedAt: z.number() })),
  told: z.array(z.string()),
  seenAt: z.number(),
});

export type Profile = z.infer<typeof profileSchema>;

export function collectionOf(id: string): string {
  return `player:${id}`;
}

export function playerRecord(id: string, key: string, text: string, now: number): StoredRecord {
  return { collection: collectionOf(id), key, text, expiresAt: now + PLAYER_LIFE_MS };
}

export function deletionOf(id: string, key: string): RecordWrite {
  return { collection: collectionOf(id), key, text: null };
}

export function additionTo(id: string, key: string, adds: number, now: number): RecordWrite {
  return { collection: collectionOf(id), key, adds, expiresAt: now + PLAYER_LIFE_MS };
}

/** The records under a prefix, each by the rest of its key. */
export function recordsUnder(records: ReadonlyMap<string, string>, prefix: string): [string, string][] {
  return [...records].flatMap(([key, text]): [string, string][] =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [],
  );
}

/** A room in use writes its members' index again this often, so that the index never expires before the room. */
const RENEWAL_MS = 30 * DAY_MS;

/** What a change to a room writes to its members' indexes of rooms. Most moves write nothing. */
export function indexWrites(before: Room | null, room: Room, now: number): RecordWrite[] {
  const isRenewed =
    !before ||
    before.isUnindexed ||
    Math.floor(before.expiresAt / RENEWAL_MS) !== Math.floor(room.expiresAt / RENEWAL_MS);
  if (!isRenewed && before.seats === room.seats && before.line === room.line) return [];
  const [were = [], are = []] = [before, room].map((each) =>
    each ? membersOf(each).map(({ player }) => player) : [],
  );
  const key = KEY.room + room.code;
  return [
    ...were.filter((id) => !are.includes(id)).map((id) => deletionOf(id, key)),
    ...are
      .filter((id) => isRenewed || !were.includes(id))
      .map((id) => playerRecord(id, key, String(now), now)),
  ];
}

/** Counts a match against the bot that a change finishes, unless its game keeps a record of its own. */
export function recordWrites(before: Room | null, { entries, records }: Change, now: number): RecordWrite[] {
  const bot = before && records.length === 0 && entries.length > 0 && botIn(before);
  const person = bot && personIn(before, otherSeat(bot.seat));
  if (!bot || !person) return [];
  return entries.flatMap(({ entry }) => {
    if (!("winner" in entry)) return [];
    const outcome = entry.winner === "draw" ? "drawn" : entry.winner === bot.seat ? "lost" : "won";
    return additionTo(person.player, `${KEY.record}${entry.game} ${bot.level} ${outcome}`, 1, now);
  });
}
