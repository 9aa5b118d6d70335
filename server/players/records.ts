// How a player is stored. Each id has one collection of records, and these are its keys.
import { z } from "zod";
import { PAGE_LANGUAGES } from "../../shared/languages.ts";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { botIn } from "../../shared/room/bot.ts";
import type { Change } from "../../shared/room/change.ts";
import { leaversOf } from "../../shared/room/leaving.ts";
import { findMember, membersOf, personIn, type Room } from "../../shared/room/room.ts";
import { otherSeat } from "../../shared/seat.ts";
import { DAY_MS } from "../../shared/time.ts";
import type { CheckedWrite, Records, RecordWrite, StoredRecord } from "../store/records.ts";

export const PLAYER_LIFE_MS = PLAYER_LIMITS.daysKept * DAY_MS;

/** A name that ends in a colon is followed by a code, a name or an id. A game adds keys of its own. */
export const KEY = {
  profile: "profile",
  /** Of a device: the player that it now belongs to. Without one, that is its own id. */
  device: "device",
  /** Of an identity: the player that holds it. */
  holder: "holder",
  imported: "imported",
  /** Written only to keep the collection from expiring. */
  seen: "seen",
  /** A seat or a place in line. Its text is when that was taken. */
  room: "place:room:",
  /** A room that this identity has left, and that still has something of it. */
  left: "place:left:",
  /** Begins those two keys and a run's. Such a record stays with its identity when two players are joined. */
  place: "place:",
  /** A friend's room that the player was removed from, until they have been told. Its text is the game. */
  lost: "lost:",
  /** A count of matches against the bot. */
  record: "record:",
  /** Another collection, which is kept and deleted with the player. */
  owns: "owns:",
};

/** A key with a colon holds the player's data. The others say what an id is, and stay with that id. */
export function isData(key: string): boolean {
  return key.includes(":");
}

const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  language: z.enum(PAGE_LANGUAGES),
  /** This server's address, which the push service wants with each message. */
  site: z.string(),
  /** The push service has asked for nothing to be sent until then. */
  notBefore: z.number().optional(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;

/** A player who has never needed one has none, and is then their first device alone. */
export const profileSchema = z.object({
  name: z.string().optional(),
  devices: z.array(
    z.object({
      id: z.string(),
      system: z.string().optional(),
      addedAt: z.number().optional(),
      push: subscriptionSchema.optional(),
    }),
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

/**
 * For a write to a player who has no profile: makes it fail if the device has become someone else meanwhile.
 * The profile cannot show that, since joining another player leaves none either.
 */
export function whileDeviceIs(device: string, id: string, now: number): CheckedWrite {
  return { ...playerRecord(device, KEY.device, id, now), expects: id === device ? null : id };
}

export function additionTo(id: string, key: string, adds: number, now: number): RecordWrite {
  return { collection: collectionOf(id), key, adds, expiresAt: now + PLAYER_LIFE_MS };
}

/** Deletes a player's records of things that have gone. If that fails, the next read tries again. */
export async function clearAway(records: Records, deletions: CheckedWrite[]): Promise<void> {
  if (deletions.length > 0) await records.write(deletions).catch(() => {});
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
  const parts = ["seats", "line", "leaver", "departed"] as const;
  if (!isRenewed && parts.every((part) => before[part] === room[part])) return [];
  const writesOf = (prefix: string, idsIn: (room: Room) => string[]): RecordWrite[] => {
    const [were, are, key] = [new Set(before && idsIn(before)), new Set(idsIn(room)), prefix + room.code];
    return [
      ...[...were].filter((id) => !are.has(id)).map((id) => deletionOf(id, key)),
      ...[...are]
        .filter((id) => isRenewed || !were.has(id))
        .map((id) => playerRecord(id, key, String(now), now)),
    ];
  };
  return [
    ...writesOf(KEY.room, (each) => membersOf(each).map(({ player }) => player)),
    ...writesOf(KEY.left, leaversOf),
    ...(before ? lostSeatWrites(before, room, now) : []),
  ];
}

/** Notes for a friend that they were removed, and deletes the note if they sit again. */
function lostSeatWrites(before: Room, room: Room, now: number): RecordWrite[] {
  if (before.unseated && findMember(room, before.unseated))
    return [deletionOf(before.unseated, KEY.lost + room.code)];
  if (room.isPublic || !room.unseated || room.unseated === before.unseated) return [];
  return [playerRecord(room.unseated, KEY.lost + room.code, room.game, now)];
}

/** Counts a match against the bot that a change finishes, unless its game keeps a record of its own. */
export function botTallyWrites(
  before: Room | null,
  { room, entries, records }: Change,
  now: number,
): RecordWrite[] {
  const bot = before && records.length === 0 && entries.length > 0 && botIn(before);
  const person = bot && personIn(before, otherSeat(bot.seat));
  if (!bot || !person || room.match?.result?.ending === "abandoned") return [];
  return entries.flatMap(({ entry }) => {
    if (!("winner" in entry)) return [];
    const outcome = entry.winner === "draw" ? "drawn" : entry.winner === bot.seat ? "lost" : "won";
    return additionTo(person.player, `${KEY.record}${entry.game} ${bot.level} ${outcome}`, 1, now);
  });
}
