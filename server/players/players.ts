import { nanoid } from "nanoid";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { findMember, type Room } from "../../shared/room/room.ts";
import { DAY_MS } from "../../shared/time.ts";
import type { Clock } from "../clock.ts";
import { digest } from "../secrets.ts";
import { fromJson } from "../store/json.ts";
import type { CheckedWrite, Records } from "../store/records.ts";
import {
  additionTo,
  collectionOf,
  deletionOf,
  isData,
  KEY,
  PLAYER_LIFE_MS,
  type Profile,
  playerRecord,
  profileSchema,
  recordsUnder,
  whileDeviceIs,
} from "./records.ts";

const MAX_TRIES = 10;
const AGAIN = Symbol("again");

/** An identity with no seat or run is dropped after this long. Until then a room may still remember it. */
const UNUSED_IDENTITY_MS = 30 * DAY_MS;

/** One person, as one of their devices sees them. */
export interface Player {
  /** That of their first device, so it is known before anything is stored. */
  id: string;
  /** The digest of the token that asks. */
  device: string;
  profile: Profile;
  /** The profile as it is stored, if it is. */
  stored: string | null;
}

/** All the records of a player. */
export interface Belongings {
  /** Those under the player's own id. */
  own: Map<string, string>;
  /** Each id that the player holds, their own first, with its records. */
  ids: { id: string; isGuest: boolean; records: Map<string, string> }[];
}

/** A new profile, and what else to write with it. */
type Update = { profile: Profile; writes?: CheckedWrite[] } | Refusal;

/** When two players who are joined have the same key: whether the newcomer's text is the one to keep. */
type Prefers = (key: string, newcomers: string) => boolean;

/** The ids that a device may sit under. New seats are taken under the first. `as` narrows them to one. */
export function idsOf({ id, profile }: Player, as?: string): [string, ...string[]] {
  const { identities } = profile;
  if (as === undefined) return [id, ...identities.flatMap((each) => (each.isGuest ? [] : each.id))];
  // Asking for someone else's identity gets an id that has no seat anywhere.
  return [as === id || identities.some((each) => each.id === as) ? as : digest(`${id} ${as}`)];
}

/** The id by which a room knows a device. If it knows two, each device keeps to the seat that it took itself. */
export function idIn(
  room: Room,
  { ids, device }: { ids: readonly [string, ...string[]]; device: string },
): string {
  if (ids.length === 1) return ids[0];
  const members = ids.filter((id) => findMember(room, id));
  return (
    members.find((id) => id === device) ??
    members[0] ??
    ids.find((id) => room.barred?.includes(id)) ??
    ids.find((id) => room.line?.standings.some(({ person }) => person.player === id)) ??
    ids.find((id) => room.receipts.some(({ player }) => player === id)) ??
    ids[0]
  );
}

/** Tells who a device is, and keeps what each player has. */
export class Players {
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #prefers: Prefers;
  /** For each `identify` that is under way: the players whose devices have changed since it began. */
  readonly #changesDuring = new Set<Set<string | undefined>>();

  constructor(records: Records, clock: Clock, prefers: Prefers) {
    this.#records = records;
    this.#clock = clock;
    this.#prefers = prefers;
  }

  /** The player of a socket that is connecting, who counts as seen today. Nothing is stored for one with no profile. */
  identify(device: string): Promise<Player> {
    return untilSettled(async () => {
      const changed = new Set<string | undefined>();
      this.#changesDuring.add(changed);
      try {
        const found = await this.find(device);
        const isRenewed = found.stored !== null && (await this.#renewIfDue(found));
        const player = isRenewed ? await this.find(device) : found;
        return changed.has(player.id) || changed.has(undefined) ? AGAIN : player;
      } finally {
        this.#changesDuring.delete(changed);
      }
    });
  }

  /** Tells `identify` that what it has read of this player, or without an id of any, may be out of date. */
  noteChange(id?: string): void {
    for (const changed of this.#changesDuring) changed.add(id);
  }

  /** A device's player. */
  find(device: string): Promise<Player> {
    return untilSettled(async () => {
      const id = (await this.#records.get(collectionOf(device), KEY.device)) ?? device;
      const player = await this.load(id, device);
      // The device may have been forgotten between the two reads.
      return player.profile.devices.some((each) => each.id === device) ? player : AGAIN;
    });
  }

  /** The player with this id. One with no stored profile has only the given device. */
  async load(id: string, device: string): Promise<Player> {
    const stored = await this.#records.get(collectionOf(id), KEY.profile);
    const profile = fromJson(profileSchema, stored);
    return {
      id,
      device,
      stored,
      profile: profile ?? { devices: [{ id: device }], identities: [], told: [], seenAt: 0 },
    };
  }

  /** The player who sits under an id: their own, or one that came with a device that they joined. */
  async holderOf(id: string): Promise<Player> {
    const own = await this.load(id, id);
    const holder = own.stored === null && (await this.#records.get(collectionOf(id), KEY.holder));
    const player = holder ? await this.load(holder, holder) : own;
    return idsOf(player).includes(id) ? player : own;
  }

  /** Saves a change to a player, or to a device's. It is decided again whenever another device got there first. */
  update(
    who: string | Player,
    decide: (player: Player) => Update | Promise<Update>,
  ): Promise<Refusal | undefined> {
    return untilSettled(async () => {
      const player = await (typeof who === "string" ? this.find(who) : this.load(who.id, who.device));
      const update = await decide(player);
      if (update instanceof Refusal) return update;
      return (await this.#save(player, update.profile, update.writes ?? [])) ? undefined : AGAIN;
    });
  }

  /** An identity for someone else at this player's device. */
  async addGuest(device: string): Promise<{ as: string } | Refusal> {
    const id = nanoid(22);
    const refusal = await this.update(device, ({ profile }) =>
      this.holding(profile, [{ id, isGuest: true }]),
    );
    return refusal ?? { as: id };
  }

  /** Takes a room out of those that the player is told they were removed from. */
  async dismissLost(player: string, code: string): Promise<void> {
    await this.#records.write([deletionOf(player, KEY.lost + code)]);
  }

  /** The profile with more identities, unless that is too many. */
  holding(profile: Profile, added: { id: string; isGuest: boolean }[]): { profile: Profile } | Refusal {
    const usedAt = this.#clock.now();
    const all = [...profile.identities, ...added.map((each) => ({ usedAt, ...each }))];
    const identities = [...new Map(all.map((each) => [each.id, each])).values()];
    return identities.length > PLAYER_LIMITS.identities
      ? refuse("player_full")
      : { profile: { ...profile, identities } };
  }

  /** Reads all that a player has, after moving to their own id any data that their other ids have gained. */
  read(device: string): Promise<[Player, Belongings]> {
    return untilSettled<[Player, Belongings]>(async () => {
      const player = await this.find(device);
      const belongings = await this.belongingsOf(player);
      const moves = this.#movesToOwn(player, belongings);
      if (moves.length > 0) {
        await this.#save(player, player.profile, moves);
        return AGAIN;
      }
      if (player.stored || [...belongings.own.keys()].some(isData))
        await this.#renewIfDue(player, belongings);
      return [player, belongings];
    });
  }

  async belongingsOf({ id, profile }: Player): Promise<Belongings> {
    const list = (each: string): Promise<Map<string, string>> => this.#records.list(collectionOf(each));
    const own = await list(id);
    const others = profile.identities.map(async (each) => ({ ...each, records: await list(each.id) }));
    return { own, ids: [{ id, isGuest: false, records: own }, ...(await Promise.all(others))] };
  }

  /** The writes that move data from a player's other identities to their own id. Places and guests' data stay. */
  #movesToOwn(player: Player, { own, ids }: Belongings): CheckedWrite[] {
    const now = this.#clock.now();
    const taken = new Set(own.keys());
    return ids
      .filter(({ id, isGuest }) => id !== player.id && !isGuest)
      .flatMap(({ id, records }) =>
        [...records].flatMap(([key, text]) => {
          if (!isData(key) || key.startsWith(KEY.place)) return [];
          const removal = { ...deletionOf(id, key), expects: text };
          if (key.startsWith(KEY.record)) return [removal, additionTo(player.id, key, Number(text), now)];
          if (taken.has(key) && !this.#prefers(key, text)) return [removal];
          taken.add(key);
          return [removal, playerRecord(player.id, key, text, now)];
        }),
      );
  }

  /** Tells whether it was due, which is once a day. If it fails, the next visit tries again. */
  async #renewIfDue(player: Player, known?: Belongings): Promise<boolean> {
    const isDue = Math.abs(this.#clock.now() - player.profile.seenAt) >= DAY_MS;
    if (isDue) await this.#renew(player, known).catch(() => {});
    return isDue;
  }

  /** Puts off the expiry of each of the player's collections, and drops identities that have long been unused. */
  async #renew(player: Player, known?: Belongings): Promise<void> {
    const { own, ids } = known ?? (await this.belongingsOf(player));
    const now = this.#clock.now();
    const inUse = ids.filter(({ isGuest, records }) =>
      [...records.keys()].some((key) => (isGuest ? key.startsWith(KEY.place) : isData(key))),
    );
    const identities = player.profile.identities
      .map((each) => (inUse.some(({ id }) => id === each.id) ? { ...each, usedAt: now } : each))
      .filter(({ usedAt }) => now - usedAt < UNUSED_IDENTITY_MS);
    const collections = [
      ...[...player.profile.devices, ...identities].map(({ id }) => collectionOf(id)),
      ...recordsUnder(own, KEY.owns).map(([collection]) => collection),
    ];
    const expiresAt = now + PLAYER_LIFE_MS;
    const writes = collections.map((collection) => ({ collection, key: KEY.seen, text: "", expiresAt }));
    await this.#save(player, { ...player.profile, identities, seenAt: now }, writes);
  }

  #save(player: Player, profile: Profile, writes: CheckedWrite[]): Promise<boolean> {
    const [{ id, stored }, now, held] = [player, this.#clock.now(), new Set(idsOf(player))];
    const record = playerRecord(id, KEY.profile, JSON.stringify(profile), now);
    const holdings = idsOf({ ...player, profile }).flatMap((each) =>
      held.has(each) ? [] : playerRecord(each, KEY.holder, id, now),
    );
    const checks = stored === null ? [whileDeviceIs(player.device, id, now)] : [];
    return this.#records.write([{ ...record, expects: stored }, ...checks, ...holdings, ...writes]);
  }
}

/** Repeats an attempt for as long as it finds that the player changed under it. */
async function untilSettled<Result>(attempt: () => Promise<Result | typeof AGAIN>): Promise<Result> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const result = await attempt();
    if (result !== AGAIN) return result;
  }
  throw new Error("A player kept changing.");
}
