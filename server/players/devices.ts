import { customAlphabet, nanoid } from "nanoid";
import { z } from "zod";
import { CODE_ALPHABET } from "../../shared/protocol/identifiers.ts";
import { type CodeOwner, PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import type { Clock } from "../clock.ts";
import { digest, readTypedCode } from "../secrets.ts";
import { fromJson } from "../store/json.ts";
import type { CheckedWrite, Records } from "../store/records.ts";
import type { Player, Players } from "./players.ts";
import {
  collectionOf,
  deletionOf,
  isData,
  KEY,
  PLAYER_LIFE_MS,
  type Profile,
  playerRecord,
  recordsUnder,
  whileDeviceIs,
} from "./records.ts";

/** At the limit on wrong codes, one address would need 50,000 years to try every short one. */
const CODE_LENGTH = { short: 10, spare: 24 };

const LINK = { prefix: "link:", key: "link" };

/** A short code works while the device that made it is still the player's. A spare names no device, and has no end. */
const linkSchema = z.object({
  player: z.string(),
  device: z.string().optional(),
  until: z.number().optional(),
});

type Link = z.infer<typeof linkSchema> & { collection: string; text: string };

const newCode = customAlphabet(CODE_ALPHABET);

export interface AskingDevice {
  device: string;
  /** What it says that it runs, which only helps its owner to tell it from their others. */
  system?: string | undefined;
}

export function hasSpare(own: ReadonlyMap<string, string>): boolean {
  return recordsUnder(own, KEY.owns + LINK.prefix).length > 0;
}

/** Joins devices into one player, and parts them again. */
export class Devices {
  readonly #players: Players;
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #changed: (player: string) => Promise<void>;

  /** `changed` is told of each player whose devices may now be someone else. */
  constructor(players: Players, records: Records, clock: Clock, changed: (player: string) => Promise<void>) {
    this.#players = players;
    this.#records = records;
    this.#clock = clock;
    this.#changed = changed;
  }

  /** A code with which another device can become this player. A spare replaces any earlier one. */
  async link(asking: AskingDevice, isSpare: boolean): Promise<string> {
    const code = newCode(CODE_LENGTH[isSpare ? "spare" : "short"]);
    const collection = collectionOfCode(code);
    await this.#players.update(asking.device, async (player) => {
      const now = this.#clock.now();
      const profile = withSystem(player.profile, asking);
      const until = now + PLAYER_LIMITS.linkMinutes * MINUTE_MS;
      const text = JSON.stringify({ player: player.id, ...(!isSpare && { device: player.device, until }) });
      const record = { collection, key: LINK.key, text, expiresAt: isSpare ? now + PLAYER_LIFE_MS : until };
      if (!isSpare) return { profile, writes: [record] };
      const earlier = (await this.#sparesOf(player)).flatMap((spare): CheckedWrite[] => [
        deletionOf(player.id, KEY.owns + spare),
        ...[LINK.key, KEY.seen].map((key) => ({ collection: spare, key, text: null })),
      ]);
      return {
        profile,
        writes: [...earlier, record, playerRecord(player.id, KEY.owns + collection, "", now)],
      };
    });
    return code;
  }

  /** Whose a code is, without using it. */
  async ownerOf(code: string, asker: string): Promise<CodeOwner | Refusal> {
    const [, owner] = (await this.#findLink(code)) ?? [];
    if (!owner) return refuse("no_such_link");
    const { name, devices } = owner.profile;
    return { name, systems: devices.flatMap(({ system }) => system ?? []), isYou: owner.id === asker };
  }

  /** The asker's player becomes the code's, with all of their devices and all that they have, in one write. */
  async join(asking: AskingDevice, code: string): Promise<Refusal | undefined> {
    const [, owner] = (await this.#findLink(code)) ?? [];
    if (!owner) return refuse("no_such_link");
    let left = owner.id;
    const refusal = await this.#players.update(owner, async (player) => {
      const [link, current] = (await this.#findLink(code)) ?? [];
      if (!link || current?.id !== player.id) return refuse("no_such_link");
      const used = link.until
        ? [{ collection: link.collection, key: LINK.key, text: null, expects: link.text }]
        : [];
      const newcomer = await this.#players.find(asking.device);
      left = newcomer.id;
      if (newcomer.id === player.id) return { profile: player.profile, writes: used };
      const merged = this.#merged(player.profile, newcomer, asking);
      if (merged instanceof Refusal) return merged;
      return { profile: merged, writes: [...used, ...(await this.#handOver(newcomer, player))] };
    });
    if (!refusal) await Promise.all([...new Set([left, owner.id])].map(this.#changed));
    return refusal;
  }

  /** One of the asker's devices becomes a new player, with nothing. */
  async forget(device: string, forgotten: string): Promise<Refusal | undefined> {
    let id = device;
    const refusal = await this.#players.update(device, (player) => {
      const devices = player.profile.devices.filter((each) => each.id !== forgotten);
      if (devices.length === player.profile.devices.length) return refuse("no_such_device");
      id = player.id;
      const writes = [playerRecord(forgotten, KEY.device, nanoid(22), this.#clock.now())];
      return { profile: { ...player.profile, devices }, writes };
    });
    if (!refusal) await this.#changed(id);
    return refusal;
  }

  /** Deletes a player's records, and makes each of their devices a new player. Their places must have been given up. */
  async erase(player: Player): Promise<void> {
    const { own, ids } = await this.#players.belongingsOf(player);
    for (const [collection] of recordsUnder(own, KEY.owns)) await this.#records.delete(collection);
    const devices = player.profile.devices.map(({ id }) => id);
    await this.#records.write([
      // Two keys stay: which player a forgotten device has become, and that a device's storage was imported.
      ...ids.flatMap(({ id, records }) =>
        [...records.keys()]
          .filter((key) => key !== KEY.device && key !== KEY.imported)
          .map((key) => deletionOf(id, key)),
      ),
      // A device goes back to its own id, unless that is still the id of a player who forgot the device.
      ...devices.map((id) =>
        ids.some((each) => each.id === id)
          ? deletionOf(id, KEY.device)
          : playerRecord(id, KEY.device, nanoid(22), this.#clock.now()),
      ),
    ]);
    await this.#changed(player.id);
  }

  /**
   * A browser without a cookie is a device of its own, `former`. Once it has a cookie, any data of that device joins
   * the player. The device is then forgotten, or it would let the browser back in after the browser was forgotten.
   */
  async adoptFormer(asking: AskingDevice, former: string): Promise<void> {
    const [player, other] = [await this.#players.find(asking.device), await this.#players.find(former)];
    if (other.id !== player.id) {
      const keys = [...(await this.#records.list(collectionOf(other.id))).keys()];
      if (!keys.some(isData)) return;
      await this.join({ device: former }, await this.link(asking, false));
    }
    if (former !== asking.device) await this.forget(asking.device, former);
  }

  /** A code's link and its player, while the code works. */
  async #findLink(code: string): Promise<[Link, Player] | undefined> {
    const collection = collectionOfCode(code);
    const text = (await this.#records.get(collection, LINK.key)) ?? "";
    const link = fromJson(linkSchema, text);
    if (!link || this.#clock.now() >= (link.until ?? Infinity)) return undefined;
    const owner = await this.#players.load(link.player, link.device ?? link.player);
    const isStill = link.device === undefined || owner.profile.devices.some(({ id }) => id === link.device);
    return owner.stored !== null && isStill ? [{ ...link, collection, text }, owner] : undefined;
  }

  /** The profile with the newcomer's devices and identities, unless that is too many. */
  #merged(profile: Profile, newcomer: Player, asking: AskingDevice): Profile | Refusal {
    const theirs = withSystem(newcomer.profile, asking);
    const addedAt = this.#clock.now();
    const devices = [...profile.devices, ...theirs.devices.map((each) => ({ ...each, addedAt }))];
    if (devices.length > PLAYER_LIMITS.devices)
      return refuse("too_many_devices", { limit: PLAYER_LIMITS.devices });
    const held = this.#players.holding(profile, [{ id: newcomer.id, isGuest: false }, ...theirs.identities]);
    if (held instanceof Refusal) return held;
    const told = [...new Set([...profile.told, ...theirs.told])];
    // A `seenAt` of 0 has everything renewed at the next visit.
    return { ...held.profile, name: profile.name ?? theirs.name, devices, told, seenAt: 0 };
  }

  /** Points the newcomer's devices and spares at the player. Their data follows when the player is next read. */
  async #handOver(newcomer: Player, player: Player): Promise<CheckedWrite[]> {
    const now = this.#clock.now();
    const text = JSON.stringify({ player: player.id });
    const spares = await this.#sparesOf(newcomer);
    return [
      { ...deletionOf(newcomer.id, KEY.profile), expects: newcomer.stored },
      ...(newcomer.stored === null ? [whileDeviceIs(newcomer.device, newcomer.id, now)] : []),
      ...newcomer.profile.devices.map(({ id }) => playerRecord(id, KEY.device, player.id, now)),
      ...spares.flatMap((collection) => [
        { collection, key: LINK.key, text, expiresAt: now + PLAYER_LIFE_MS },
        deletionOf(newcomer.id, KEY.owns + collection),
        playerRecord(player.id, KEY.owns + collection, "", now),
      ]),
    ];
  }

  async #sparesOf({ id }: Player): Promise<string[]> {
    const own = await this.#records.list(collectionOf(id));
    return recordsUnder(own, KEY.owns + LINK.prefix).map(([name]) => LINK.prefix + name);
  }
}

/** Only a code's digest is stored. */
function collectionOfCode(code: string): string {
  return LINK.prefix + digest(readTypedCode(code));
}

function withSystem(profile: Profile, { device, system }: AskingDevice): Profile {
  return {
    ...profile,
    devices: profile.devices.map((each) => (each.id === device ? { ...each, system } : each)),
  };
}
