import type { Redis } from "ioredis";
import { z } from "zod";
import type { Records } from "../records.ts";
import { KEYS } from "./keys.ts";

const claimSchema = z.enum(["claimed", "taken", "full"]);

export function redisRecords(redis: Redis): Records {
  return {
    get: (collection, key) => redis.hget(KEYS.collection + collection, key),
    list: async (collection) => new Map(Object.entries(await redis.hgetall(KEYS.collection + collection))),
    put: async (record) => void (await redis.putRecord("HSET", JSON.stringify(record))),
    putIfAbsent: async (record) => z.string().parse(await redis.putRecord("HSETNX", JSON.stringify(record))),
    add: async (record, most) => (await redis.addRecord(JSON.stringify(record), most)) === 1,
    claimCode: async (record, most) => claimSchema.parse(await redis.claimCode(JSON.stringify(record), most)),

    async delete(collection, key) {
      if (key === undefined) await redis.deleteCollection(collection);
      else await redis.hdel(KEYS.collection + collection, key);
    },

    sweep: async (now) => void (await redis.sweepCollections(now)),
  };
}
