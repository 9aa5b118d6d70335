// Reads or erases all that a player has, across rooms, games and devices.

import type { HangmanData, MyRun } from "../../shared/games/hangman/player-data.ts";
import { wordsThatCount } from "../../shared/games/hangman/series/series.ts";
import { type Me, type MyRoom, PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { listsIn } from "../hangman/lists/saved-lists.ts";
import { idOfRun, RUN_KEY } from "../hangman/series/challenges.ts";
import { dailyResultsIn } from "../hangman/series/daily-words.ts";
import { mapPaced } from "../pacing.ts";
import { hasSpare } from "../players/devices.ts";
import type { Belongings } from "../players/players.ts";
import { clearAway, collectionOf, deletionOf, KEY, recordsUnder } from "../players/records.ts";
import type { CheckedWrite } from "../store/records.ts";
import type { Site } from "./site.ts";

/** How many rooms are read in one step. */
const ROOMS_AT_ONCE = 25;

/** A room, and the identity that has been there since `at`. */
interface Place {
  code: string;
  id: string;
  isGuest: boolean;
  at: number;
}

export async function readMe(site: Site, device: string): Promise<Me<AnyRoomView> & HangmanData> {
  const [{ id, profile }, belongings] = await site.players.read(device);
  const { own } = belongings;
  const rooms = await roomsOf(site, belongings);
  site.quotas.me.of(device).charge(rooms.length / ROOMS_AT_ONCE);
  return {
    name: profile.name,
    rooms,
    lost: recordsUnder(own, KEY.lost)
      .filter(([code]) => !rooms.some((room) => room.code === code))
      .map(([code, game]) => ({ code, game })),
    lists: listsIn(own).map(({ bytes, ...list }) => list),
    challenges: (await site.owners.challengesOf(id, own)).map(({ isMaker, ...challenge }) => challenge),
    runs: await runsOf(site, belongings),
    daily: dailyResultsIn(own),
    record: Object.fromEntries(recordsUnder(own, KEY.record).map(([name, count]) => [name, Number(count)])),
    devices: profile.devices.map(({ push, ...each }) => ({
      ...each,
      current: each.id === device,
      hasPush: push && true,
    })),
    hasSpare: hasSpare(own),
    told: profile.told,
    hasImported: (await site.resources.store.records.get(collectionOf(device), KEY.imported)) !== null,
  };
}

/** Each seat and place in line in a player's index, the latest first. */
function seatsIn(ids: Belongings["ids"], index = KEY.room): Place[] {
  return ids
    .flatMap(({ id, isGuest, records }) =>
      recordsUnder(records, index).map(([code, at]) => ({ code, id, isGuest, at: Number(at) })),
    )
    .sort((one, other) => other.at - one.at);
}

async function roomsOf({ rooms }: Site, { ids }: Belongings): Promise<MyRoom<AnyRoomView>[]> {
  const seats = seatsIn(ids).slice(0, PLAYER_LIMITS.rooms);
  const isShared = (code: string): boolean => seats.filter((seat) => seat.code === code).length > 1;
  const glance = async ({ code, id, isGuest }: Place): Promise<MyRoom<AnyRoomView> | undefined> => {
    const room = await rooms.glance(code, id);
    return room && { ...room, as: isGuest || isShared(code) ? id : undefined };
  };
  const found: MyRoom<AnyRoomView>[] = [];
  for await (const room of mapPaced(seats, glance, ROOMS_AT_ONCE)) found.push(room);
  return found.sort((one, other) => other.playedAt - one.playedAt);
}

/** The runs of a player and their guests, the latest first. */
async function runsOf({ challenges, resources }: Site, { ids }: Belongings): Promise<MyRun[]> {
  const found: MyRun[] = [];
  const gone: CheckedWrite[] = [];
  const ownCodes = new Set<string>();
  for (const { id, isGuest, records } of ids) {
    for (const [code, text] of recordsUnder(records, RUN_KEY)) {
      const [challenge, run] = await Promise.all([challenges.find(code), challenges.runOf(code, id)]);
      if (!challenge || !run) {
        gone.push({ ...deletionOf(id, RUN_KEY + code), expects: text });
        continue;
      }
      const { title, words } = challenge;
      const as = isGuest || ownCodes.has(code) ? id : undefined;
      if (!isGuest) ownCodes.add(code);
      const done = wordsThatCount(words, run.words).length;
      found.push({ code, title, name: run.name, done, total: words.length, startedAt: run.startedAt, as });
    }
  }
  await clearAway(resources.store.records, gone);
  return found.sort((one, other) => other.startedAt - one.startedAt);
}

/** The records go last, so a deletion that is cut short can be asked for again. */
export async function erase(site: Site, device: string): Promise<void> {
  const { players, devices, challenges, owners, deletions, rooms } = site;
  const [player, belongings] = await players.read(device);
  for (const { code, isMaker } of await owners.challengesOf(player.id, belongings.own))
    if (isMaker) await deletions.deleteChallenge(code);
  for (const { id, records } of belongings.ids.filter(({ isGuest }) => !isGuest)) {
    for (const [code] of recordsUnder(records, RUN_KEY)) {
      // The run that they began, and any that they picked up.
      const runs = new Set([idOfRun(code, id), (await challenges.runOf(code, id))?.id]);
      for (const run of runs) if (run) await deletions.deleteRun(code, run);
    }
  }
  // A guest's run stays, and leaving its room would give up the word in play.
  const ids = belongings.ids.filter(
    ({ isGuest, records }) => !isGuest || recordsUnder(records, RUN_KEY).length === 0,
  );
  for (const seat of [...seatsIn(ids), ...seatsIn(ids, KEY.left)]) await rooms.forget(seat.code, seat.id);
  await devices.erase(await players.find(device));
}
