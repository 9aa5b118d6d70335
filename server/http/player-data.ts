// Reads or erases all that a player has, across rooms, games and devices.

import type { HangmanThings } from "../../shared/games/hangman/player-data.ts";
import { type Me, type MyRoom, PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { RUN_KEY } from "../hangman/series/challenges.ts";
import { mapPaced } from "../pacing.ts";
import { hasSpare } from "../players/devices.ts";
import type { Belongings } from "../players/players.ts";
import { collectionOf, KEY, recordsUnder } from "../players/records.ts";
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

export async function readMe(site: Site, device: string): Promise<Me<AnyRoomView> & HangmanThings> {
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
    ...(await site.things.read(id, belongings)),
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
function seatsIn(places: Belongings["places"], index = KEY.room): Place[] {
  return places
    .flatMap(({ id, isGuest, records }) =>
      recordsUnder(records, index).map(([code, at]) => ({ code, id, isGuest, at: Number(at) })),
    )
    .sort((one, other) => other.at - one.at);
}

async function roomsOf({ rooms }: Site, { places }: Belongings): Promise<MyRoom<AnyRoomView>[]> {
  const seats = seatsIn(places).slice(0, PLAYER_LIMITS.rooms);
  const isShared = (code: string): boolean => seats.filter((seat) => seat.code === code).length > 1;
  const glance = async ({ code, id, isGuest }: Place): Promise<MyRoom<AnyRoomView> | undefined> => {
    const room = await rooms.glance(code, id);
    return room && { ...room, as: isGuest || isShared(code) ? id : undefined };
  };
  const found: MyRoom<AnyRoomView>[] = [];
  for await (const room of mapPaced(seats, glance, ROOMS_AT_ONCE)) found.push(room);
  return found.sort((one, other) => other.playedAt - one.playedAt);
}

/** The records go last, so a deletion that is cut short can be asked for again. */
export async function erase(site: Site, device: string): Promise<void> {
  const { players, devices, things, deletions, rooms } = site;
  const [{ id }, belongings] = await players.read(device);
  const { codes, runs } = await things.madeBy(id, belongings);
  for (const code of codes) await deletions.deleteChallenge(code);
  for (const run of runs) await deletions.deleteRun(run.code, run.id);
  // Another pupil's run stays, and leaving its room would give up the word in play.
  const places = belongings.places.filter(
    ({ isGuest, records }) => !isGuest || recordsUnder(records, RUN_KEY).length === 0,
  );
  for (const seat of [...seatsIn(places), ...seatsIn(places, KEY.left)])
    await rooms.forget(seat.code, seat.id);
  await devices.erase(await players.find(device));
}
