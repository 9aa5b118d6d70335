import type { Redis } from "ioredis";
import { z } from "zod";
import { HOUR_MS } from "../../../shared/time.ts";
import type { Log } from "../../log.ts";
import { MOST_DROPPED, type Records, UNUSED_MS } from "../records.ts";
import { KEYS } from "./keys.ts";

/** Lua functions for the scripts that write records. */
export const RECORD_FUNCTIONS = `
  local function poolOf(name)
    local pool, weight = string.match(redis.call("HGET", "${KEYS.weights}", name) or "", "(%S+) (%d+)")
    return pool, tonumber(weight) or 0
  end

  local function leavePool(name)
    local pool, weight = poolOf(name)
    if not pool then return end
    redis.call("HDEL", "${KEYS.weights}", name)
    redis.call("ZREM", "${KEYS.droppable}" .. pool, name)
    redis.call("HINCRBY", "${KEYS.pools}", pool, string.format("%d", -weight))
  end

  local function joinPool(name, pool, weight, droppableAt)
    leavePool(name)
    redis.call("HSET", "${KEYS.weights}", name, pool .. " " .. weight)
    redis.call("HINCRBY", "${KEYS.pools}", pool, weight)
    if droppableAt then redis.call("ZADD", "${KEYS.droppable}" .. pool, droppableAt, name) end
  end

  local function deleteCollection(name)
    redis.call("UNLINK", "${KEYS.collection}" .. name)
    redis.call("ZREM", "${KEYS.collections}", name)
    leavePool(name)
  end

  local function isAllowed(write)
    local hash = "${KEYS.collection}" .. write.collection
    if write.needs and redis.call("HEXISTS", hash, write.needs) == 0 then return false end
    return write.expects == nil or write.expects == (redis.call("HGET", hash, write.key) or cjson.null)
  end

  local function areAllowed(writes)
    for _, write in ipairs(writes) do
      if not isAllowed(write) then return false end
    end
    return true
  end

  local function writeRecords(writes)
    for _, write in ipairs(writes) do
      local name, hash = write.collection, "${KEYS.collection}" .. write.collection
      if write.text == cjson.null then
        redis.call("HDEL", hash, write.key)
      else
        -- HINCRBY would fail on a text that is no number, and leave the script half done.
        local text = write.text or string.format("%d", (tonumber(redis.call("HGET", hash, write.key)) or 0) + write.adds)
        redis.call("HSET", hash, write.key, text)
        redis.call("ZADD", "${KEYS.collections}", "GT", write.expiresAt, name)
        local pool = poolOf(name)
        if pool then redis.call("ZREM", "${KEYS.droppable}" .. pool, name) end
      end
    end
    for _, write in ipairs(writes) do
      local isEmpty = write.text == cjson.null and redis.call("EXISTS", "${KEYS.collection}" .. write.collection) == 0
      if isEmpty then deleteCollection(write.collection) end
    end
  end`;

export const RECORD_SCRIPTS = {
  writeRecords: `${RECORD_FUNCTIONS}
    local writes = cjson.decode(ARGV[1])
    if not areAllowed(writes) then return 0 end
    writeRecords(writes)
    return 1`,

  writeInPool: `${RECORD_FUNCTIONS}
    local writes, pool, capacity, weight, now, droppableAt = cjson.decode(ARGV[1]), unpack(ARGV, 2)
    local name = writes[1].collection
    if redis.call("EXISTS", "${KEYS.room}" .. name) == 1 or not areAllowed(writes) then return "conflict" end

    local _, before = poolOf(name)
    local excess = (redis.call("HGET", "${KEYS.pools}", pool) or 0) - before + weight - capacity
    local dropped = {}
    if excess > 0 and tonumber(weight) > before then
      local oldest = redis.call("ZRANGEBYSCORE", "${KEYS.droppable}" .. pool, "-inf", now, "LIMIT", 0, ${MOST_DROPPED})
      for _, old in ipairs(oldest) do
        if excess > 0 and old ~= name then
          dropped[#dropped + 1] = old
          excess = excess - select(2, poolOf(old))
        end
      end
      if excess > 0 then return "full" end
    end

    local isUnused = droppableAt ~= "" and redis.call("EXISTS", "${KEYS.collection}" .. name) == 0
    writeRecords(writes)
    if redis.call("EXISTS", "${KEYS.collection}" .. name) == 1 then joinPool(name, pool, weight, isUnused and droppableAt) end
    for _, old in ipairs(dropped) do deleteCollection(old) end
    return "written"`,

  addRecord: `${RECORD_FUNCTIONS}
    local record = cjson.decode(ARGV[1])
    local hash = "${KEYS.collection}" .. record.collection
    record.expects = cjson.null
    if redis.call("HLEN", hash) < tonumber(ARGV[2]) and isAllowed(record) then writeRecords({ record }) end
    return redis.call("HEXISTS", hash, record.key)`,

  deleteCollection: `${RECORD_FUNCTIONS}
    deleteCollection(ARGV[1])`,

  sweepCollections: `${RECORD_FUNCTIONS}
    for _, name in ipairs(redis.call("ZRANGEBYSCORE", "${KEYS.collections}", "-inf", ARGV[1])) do deleteCollection(name) end`,
};

const outcomeSchema = z.enum(["written", "conflict", "full"]);

/** Deleted text stays in Redis's append-only file until that is rewritten, so one node asks for it this often. */
const REWRITE_MS = HOUR_MS;

async function rewriteFile(redis: Redis, log: Log): Promise<void> {
  try {
    const hasFile = (await redis.info("persistence")).includes("aof_enabled:1");
    if (hasFile && (await redis.set(KEYS.rewritten, "", "PX", REWRITE_MS, "NX"))) await redis.bgrewriteaof();
  } catch (err) {
    log.warn({ err }, "Deleted text stays in Redis's append-only file: allow BGREWRITEAOF");
  }
}

export function redisRecords(redis: Redis, log: Log): Records {
  let rewriteAt: number | undefined;
  return {
    get: (collection, key) => redis.hget(KEYS.collection + collection, key),
    list: async (collection) => new Map(Object.entries(await redis.hgetall(KEYS.collection + collection))),
    keys: (collection) => redis.hkeys(KEYS.collection + collection),
    write: async (writes) => (await redis.writeRecords(JSON.stringify(writes))) === 1,

    async writeInPool(writes, { name, capacity, dropsUnused }, weight, now) {
      const droppableAt = dropsUnused ? now + UNUSED_MS : "";
      return outcomeSchema.parse(
        await redis.writeInPool(JSON.stringify(writes), name, capacity, weight, now, droppableAt),
      );
    },

    add: async (record, most) => (await redis.addRecord(JSON.stringify(record), most)) === 1,
    delete: async (collection) => void (await redis.deleteCollection(collection)),

    async sweep(now) {
      await redis.sweepCollections(now);
      rewriteAt ??= now + REWRITE_MS;
      if (now < rewriteAt) return;
      rewriteAt = now + REWRITE_MS;
      await rewriteFile(redis, log);
    },
  };
}
