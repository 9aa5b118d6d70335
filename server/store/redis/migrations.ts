import type { Redis } from "ioredis";
import { Failure } from "../../../shared/failure.ts";
import { FORMAT, type Migrations, stepsFrom } from "../../../shared/room/format.ts";
import { FORMAT_2_LIFE_MS, UNUSED_MS } from "../records.ts";
import { KEYS, RESTORING } from "./keys.ts";
import { RECORD_FUNCTIONS } from "./records.ts";

/** A step may be cut short, or run by two nodes at once, so running it again must do no harm. */
type Migration = (redis: Redis) => Promise<void>;

/** Format 1 noted neither a list's weight nor whether it was played, so its lists count as played. */
const MOVE_LIST = `${RECORD_FUNCTIONS}
  local old, name = ARGV[1], "list:" .. ARGV[1]
  local text, expiresAt = redis.call("GET", "parlour:list:" .. old), redis.call("ZSCORE", "parlour:lists", old)
  local isUnused = redis.call("ZREM", "parlour:lists:unplayed", old) == 1
  redis.call("ZREM", "parlour:lists", old)
  redis.call("DEL", "parlour:list:" .. old)
  if text and expiresAt then
    writeRecords({ { collection = name, key = "list", text = text, expiresAt = expiresAt } })
    local weight = redis.call("HGET", "parlour:lists:bytes", old) or #text
    joinPool(name, "lists", weight, isUnused and expiresAt - ${FORMAT_2_LIFE_MS.list - UNUSED_MS})
  end`;

const POOL_CHALLENGES = `${RECORD_FUNCTIONS}
  for _, code in ipairs(ARGV) do
    local expiresAt = redis.call("ZSCORE", "${KEYS.collections}", code)
    if expiresAt and not poolOf(code) then
      local isUnused = redis.call("HLEN", "${KEYS.collection}" .. code) < 2
      joinPool(code, "challenges", 1, isUnused and expiresAt - ${FORMAT_2_LIFE_MS.challenge - UNUSED_MS})
    end
  end`;

/** Changes to keys. Rooms' documents are migrated as they are read, so the number of rooms does not matter. */
const MIGRATIONS: Migrations<Migration> = {
  async 2(redis) {
    await redis.unlink("parlour:lobby:open", "parlour:lobby:full");
  },
  async 3(redis) {
    for (const name of await redis.zrange("parlour:lists", 0, "-1")) await redis.eval(MOVE_LIST, 0, name);
    await redis.unlink("parlour:lists:bytes");
    const codes = (await redis.zrange(KEYS.collections, 0, "-1")).filter((name) => !name.includes(":"));
    for (let start = 0; start < codes.length; start += 500)
      await redis.eval(POOL_CHALLENGES, 0, ...codes.slice(start, start + 500));
  },
};

/** Brings Redis to today's format, which older releases then refuse to start on. */
export async function migrateRedis(redis: Redis, migrations = MIGRATIONS): Promise<void> {
  await redis.set(KEYS.format, FORMAT, "NX");
  const mark = await redis.get(KEYS.format);
  if (mark === RESTORING) throw new Failure("Redis holds half of a backup, so run parlour restore again.");
  const stored = Number(mark);
  if (stored > FORMAT) {
    throw new Failure("The rooms in Redis were written by a newer Parlour, so upgrade to open them.");
  }
  for (const [format, step] of stepsFrom(stored, migrations)) {
    await step(redis);
    await redis.raiseFormat(format);
  }
  await redis.raiseFormat(FORMAT);
}
