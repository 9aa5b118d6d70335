import { hash } from "node:crypto";
import { Redis } from "ioredis";
import { Failure } from "../../../shared/failure.ts";
import type { Log } from "../../log.ts";
import { SCRIPTS } from "./scripts.ts";

/** Redis is taken to be away after this long without an answer. The connection is then made anew. */
const SILENCE_MS = 2_000;
const REDIAL_MS = 250;

const SCRIPT_HASHES = new Map(Object.values(SCRIPTS).map((lua) => [lua, hash("sha1", lua)]));

/** A connection that fails commands at once while Redis is away, and never repeats one by itself. */
export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    commandTimeout: SILENCE_MS,
    retryStrategy: () => REDIAL_MS,
  });
  let cause = "no answer";
  redis.on("error", (error: Error) => {
    cause = error.message;
  });
  try {
    await redis.connect();
  } catch {
    redis.disconnect();
    throw new Failure(`Redis at ${new URL(url).host} cannot be reached (${cause}), so check --redis-url.`);
  }
  redis.on("reconnecting", () => log.warn({ cause }, "Redis is away"));
  redis.on("ready", () => log.info("Redis is back"));
  return redis;
}

/** Runs a script by its hash, and sends it whole only when Redis does not have it. */
export async function runScript(redis: Redis, lua: string, ...args: (string | number)[]): Promise<unknown> {
  try {
    return await redis.evalsha(SCRIPT_HASHES.get(lua) ?? "", 0, ...args);
  } catch (error) {
    if (error instanceof Error && error.message.startsWith("NOSCRIPT")) return redis.eval(lua, 0, ...args);
    throw error;
  }
}
