import { z } from "zod";
import { botIn, withMemory } from "../../shared/room/bot.ts";
import type { Change } from "../../shared/room/change.ts";
import { FORMAT } from "../../shared/room/format.ts";
import { type Games, gameOf, type LastingRecord } from "../../shared/room/game.ts";
import { migrateRoom } from "../../shared/room/migrations.ts";
import { isKept, personIn, type Room, roomSchema } from "../../shared/room/room.ts";
import { wakeAt } from "../../shared/room/timers.ts";
import { botTallyWrites, indexWrites, playerRecord } from "../players/records.ts";
import { fromJson } from "../store/json.ts";
import type { RecordWrite } from "../store/records.ts";
import type { Commit } from "../store/store.ts";

/** A stored room that is damaged, or is of a game that this node does not know. */
export class UnreadableRoom extends Error {}

/** A room that a newer release has written. This node leaves it to the others. */
export class NewerRoom extends Error {}

const anyFormatSchema = z.looseObject({ format: z.int() });

/** A stored document as a room in today's format. The store keeps the older one until the room next changes. */
export function readRoom(code: string, text: string, games: Games): Room {
  const document = fromJson(anyFormatSchema, text);
  if (document && document.format > FORMAT) throw new NewerRoom(`Room ${code} needs a newer Parlour.`);
  try {
    const room = roomSchema.parse(document && migrateRoom(document));
    if (room.code === code) return withGameParts(room, games);
  } catch {
    // The cause is left out, since it could quote a secret.
  }
  throw new UnreadableRoom(`Room ${code} cannot be read.`);
}

/** The room with its game's own parts as the game reads them, so that a new default reaches an old room. */
function withGameParts(room: Room, games: Games): Room {
  const { schemas, bot } = gameOf(room, games);
  const { proposal } = room;
  const read = {
    ...room,
    options: schemas.options.parse(room.options),
    proposal: proposal && {
      ...proposal,
      options: gameOf(proposal, games).schemas.options.parse(proposal.options),
    },
    match: room.match && { ...room.match, state: schemas.state.parse(room.match.state) },
  };
  // A bot has no memory of a game until its first match of it.
  const memory = botIn(room)?.memory;
  return memory === undefined ? read : withMemory(read, bot.memorySchema.parse(memory));
}

/** What the store must write to take a room from `before` through a change. */
export function commitOf(before: Room | null, change: Change, now: number): Commit {
  const { room, entries, records } = change;
  const wakesAt = wakeAt(room);
  // The store may have put back a time that has come, and a migration may have changed an older room's.
  const isWakeStored = before && !before.isUnindexed && wakeAt(before) === wakesAt && wakesAt > now;
  return {
    code: room.code,
    version: room.version,
    document: isKept(room) ? JSON.stringify(room) : null,
    wakeAt: isWakeStored ? undefined : wakesAt,
    clearsLogs:
      before !== null && before.sitting !== room.sitting && Object.values(before.logged).some(Boolean),
    clearsChat: (before?.sitting === room.sitting && room.logged.chat < before.logged.chat) || undefined,
    entries: entries.map(({ log, index, entry }) => ({ log, index, text: JSON.stringify(entry) })),
    records: [
      ...records.map((record) => writeOf(record, before ?? room, now)),
      ...indexWrites(before, room, now),
      ...botTallyWrites(before, change, now),
    ],
  };
}

function writeOf(record: LastingRecord, room: Room, now: number): RecordWrite {
  const { key, value } = record;
  const text = JSON.stringify(value);
  if ("seat" in record) return playerRecord(personIn(room, record.seat)?.player ?? "", key, text, now);
  return { collection: record.collection, key, text, expiresAt: now + record.lifeMs, needs: key };
}
