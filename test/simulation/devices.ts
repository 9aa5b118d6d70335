import { listsIn, SavedLists } from "../../server/hangman/lists/saved-lists.ts";
import { keepsStreak } from "../../server/hangman/series/daily-words.ts";
import { Devices } from "../../server/players/devices.ts";
import { idsOf, Players } from "../../server/players/players.ts";
import { collectionOf, KEY, recordsUnder } from "../../server/players/records.ts";
import { openInMemory } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { pick } from "../../shared/random.ts";
import { membersOf } from "../../shared/room/room.ts";
import { Cluster, TimeOut } from "./cluster.ts";
import { Judge } from "./judge.ts";
import { World } from "./world.ts";

const FAULTS_MS = 30_000;

/** Longer than any request, or any write that it left on its way, can last. */
const SETTLE_MS = 6_000;

/** Also counts the matches that the bot has finished. */
class CountingJudge extends Judge {
  botMatches = 0;

  async commit(commit, cause) {
    const hasBot = this.rooms.get(commit.code)?.seats.some((seat) => seat?.kind === "bot");
    const isTaken = await super.commit(commit, cause);
    if (isTaken && hasBot) this.botMatches += commit.entries.filter(({ log }) => log === "matches").length;
    return isTaken;
  }
}

/** Devices that play, save lists, join and forget each other. Like tabs, each starts a request before its last has ended. */
class Household {
  devices = ["a", "b", "c", "d", "e"].map((name) => ({ id: `device-${name}`, offeredAt: -Infinity }));
  /** Every player id that a device has had. */
  ids = new Set();
  /** By id: who began to save each list, and when that was confirmed. */
  lists = new Map();
  codes = [];
  seen = { joined: 0, forgotten: 0, readAlone: 0 };
  #requests = 0;

  constructor(cluster) {
    Object.assign(this, { cluster, world: cluster.world, judge: cluster.judge });
    for (const device of this.devices) this.#step(device);
  }

  #step(device) {
    const { world, cluster, judge } = this;
    if (world.isEnding) return;
    world.after(world.between(0, pick([30, 1_500], world.random)), () => this.#step(device));
    if (cluster.living.length === 0) return;
    const node = pick(cluster.living, world.random);
    const { records } = node.store;
    const players = new Players(records, world, keepsStreak);
    const site = {
      node,
      players,
      devices: new Devices(players, records, world, async () => {}),
      lists: new SavedLists(records, world),
    };
    // A device that has been forgotten keeps to itself for a while, so that what it can see is checked.
    const [alone, together] = [
      [this.#play, this.#play, this.#saveList, this.#read],
      [this.#link, this.#join],
    ];
    const isQuiet = device.forgotten || world.now() % 10_000 > 3_000;
    const act = pick(
      [
        ...alone,
        ...(world.chance(isQuiet ? 0.05 : 1) ? together : []),
        ...(world.chance(0.3) ? [this.#forget] : []),
      ],
      world.random,
    );
    act
      .call(this, site, device)
      .catch((error) => error instanceof TimeOut || judge.fail("error", error.stack));
  }

  async #find({ players }, device) {
    const player = await players.find(device.id);
    this.ids.add(player.id);
    return player;
  }

  async #play(site, device) {
    const { random } = this.world;
    const player = await this.#find(site, device);
    const ids = idsOf(player);
    const rooms = [...this.judge.rooms.values()];
    const own = rooms.filter((room) => membersOf(room).some((member) => ids.includes(member.player)));
    const [room, other] = [own, rooms].map((some) => some[0] && pick(some, random));
    const choices = [
      [
        "room:create",
        { game: "rps", bot: this.world.chance(0.5) ? "easy" : undefined, options: { target: 1 } },
      ],
      ...(other ? [["room:join", { room: other.code }]] : []),
      ...(room ? ["room:move", "room:move", "room:rematch", "room:leave"] : []).map((name) => [
        name,
        { room: room.code, turn: room.turn, move: { throw: "rock" } },
      ]),
    ];
    const [name, details] = pick(choices, random);
    const id = `request-${++this.#requests}`;
    const client = {
      id,
      device: device.id,
      player: player.id,
      ids,
      rooms: new Set(),
      requests: { take: () => true },
      connected: false,
    };
    site.node.serve(client, { name, payload: { id, ...details } }, () => {});
  }

  async #saveList(site, device) {
    const [id, list] = [`list-${++this.#requests}`, { maker: device }];
    this.lists.set(id, list);
    const saved = { id, version: 0, title: id, language: "en", exact: false, entries: [] };
    if ((await site.lists.save((await this.#find(site, device)).id, saved)).version)
      list.confirmedAt = this.world.now();
  }

  async #read({ players }, device) {
    const { forgotten } = device;
    const [, { own, ids }] = await players.read(device.id);
    if (!forgotten || device.forgotten !== forgotten) return;
    this.seen.readAlone++;
    const isOld = ({ maker, confirmedAt }) => maker !== device || confirmedAt < forgotten.at;
    if (
      ids.some(({ id }) => forgotten.ids.includes(id)) ||
      listsIn(own).some(({ id }) => isOld(this.lists.get(id)))
    )
      this.judge.fail("leaked", `${device.id} was forgotten, and still has its old things`);
  }

  #offer(device) {
    Object.assign(device, { offeredAt: this.world.now(), forgotten: undefined });
  }

  async #link(site, device) {
    const isSpare = this.world.chance(0.2);
    this.#offer(device);
    await this.#find(site, device);
    this.codes.push({ code: await site.devices.link({ device: device.id }, isSpare), isSpare, uses: 0 });
  }

  async #join({ devices }, device) {
    if (this.codes.length === 0) return;
    const link = pick(this.codes.slice(-4), this.world.random);
    this.#offer(device);
    if (await devices.join({ device: device.id }, link.code)) return;
    this.seen.joined++;
    if (++link.uses > 1 && !link.isSpare) this.judge.fail("doubled", "a short code was used twice");
  }

  async #forget(site, device) {
    const at = this.world.now();
    const player = await this.#find(site, device);
    const { id } = pick(player.profile.devices, this.world.random);
    if (await site.devices.forget(device.id, id)) return;
    this.seen.forgotten++;
    const other = this.devices.find((each) => each.id === id);
    if (other.offeredAt < at - SETTLE_MS) other.forgotten = { at, ids: idsOf(player) };
  }
}

/** Each list, seat, match and device must belong to exactly one player. */
async function audit({ devices, ids, lists, judge, world }, records) {
  const players = new Players(records, world, keepsStreak);
  const current = await Promise.all(
    devices.map(async ({ id }) => players.load((await records.get(collectionOf(id), KEY.device)) ?? id, id)),
  );
  const stored = (await Promise.all([...ids].map((id) => players.load(id, id)))).filter(
    (each) => each.stored,
  );
  const all = [...new Map([...stored, ...current].map((player) => [player.id, player])).values()];
  const places = (await Promise.all(all.map((player) => players.belongingsOf(player)))).flatMap(
    (each) => each.ids,
  );
  const expectOnce = (what, held, due = held) => {
    for (const item of new Set([...held, ...due])) {
      const times = held.filter((each) => each === item).length;
      if (times !== 1) judge.fail(times === 0 ? "lost" : "doubled", `${what} ${item} is held ${times} times`);
    }
  };

  const confirmed = [...lists].flatMap(([id, { confirmedAt }]) => (confirmedAt ? id : []));
  expectOnce(
    "the list",
    places.flatMap((place) => listsIn(place.records).map(({ id }) => id)),
    confirmed,
  );

  const indexed = places.flatMap((place) =>
    recordsUnder(place.records, KEY.room).map(([code]) => `${code} ${place.id}`),
  );
  const seats = [...judge.rooms.values()].flatMap((room) =>
    membersOf(room).map(({ player }) => `${room.code} ${player}`),
  );
  expectOnce("the seat", indexed, seats);
  for (const seat of indexed)
    if (!seats.includes(seat)) judge.fail("leaked", `the seat ${seat} is still in an index`);

  const listed = all.flatMap(({ id, profile }) => profile.devices.map((device) => `${device.id} of ${id}`));
  const actual = current.map(({ id, device }) => `${device} of ${id}`);
  expectOnce("the device", listed, actual);
  for (const each of listed) if (!actual.includes(each)) judge.fail("doubled", `${each} is someone else too`);

  const counted = places
    .flatMap((place) => recordsUnder(place.records, KEY.record))
    .reduce((sum, [, count]) => sum + Number(count), 0);
  if (counted !== judge.botMatches)
    judge.fail(
      counted < judge.botMatches ? "lost" : "doubled",
      `${counted} of ${judge.botMatches} matches are counted`,
    );
}

/** Plays one seed of devices, through the same faults as the rooms' simulation. */
export async function simulateDevices(seed) {
  const world = new World(seed, "devices");
  const store = new SqliteStore(openInMemory());
  const judge = new CountingJudge(store, () => world.now());
  const household = new Household(new Cluster(world, store, judge, world.between(2, 4)));
  await world.runFor(FAULTS_MS);
  world.isEnding = true;
  await world.runFor(2 * SETTLE_MS);
  await audit(household, store.records);
  await store.close();
  return {
    failures: judge.failures.map((failure) => `seed ${seed}: ${failure}`),
    seen: { ...household.seen, botMatches: judge.botMatches },
  };
}
