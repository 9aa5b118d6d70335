import type { Redis } from "ioredis";
import { Failure } from "../../../shared/failure.ts";
import { FORMAT, type Migrations, stepsFrom } from "../../../shared/room/format.ts";
import { KEYS } from "./keys.ts";

/** A step may be cut short, or run by two nodes at once, so running it again must do no harm. */
type Migration = (redis: Redis) => Promise<void>;

/** Changes to keys. Rooms' documents are migrated as they are read, so the number of rooms does not matter. */
const MIGRATIONS: Migrations<Migration> = {
  async 2(redis) {
    await redis.unlink("parlour:lobby:open", "parlour:lobby:full");
    // Format 1 did not note which lists were played, so none of its lists is ever dropped to make way.
    await redis.weighOldLists();
  },
};

/** Brings Redis to today's format, which older releases then refuse to start on. */
export async function migrateRedis(redis: Redis, migrations = MIGRATIONS): Promise<void> {
  await redis.set(KEYS.format, FORMAT, "NX");
  const stored = Number(await redis.get(KEYS.format));
  if (stored > FORMAT) {
    throw new Failure("The rooms in Redis were written by a newer Parlour, so upgrade to open them.");
  }
  for (const [format, step] of stepsFrom(stored, migrations)) {
    await step(redis);
    await redis.raiseFormat(format);
  }
  await redis.raiseFormat(FORMAT);
}
