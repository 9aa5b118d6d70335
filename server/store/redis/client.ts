import { hash } from "node:crypto";
import { Redis } from "ioredis";
import type { Log } from "../../log.ts";
import { SCRIPTS } from "./scripts.ts";

/** Redis is taken to be away after this long without an answer. The connection is then made anew. */
const SILENCE_MS = 2_000;
const REDIAL_MS = 250;

const SCRIPT_HASHES = new Map(Object.values(SCRIPTS).map((lua) => [lua, hash("sha1", lua)]));

/** Commands fail at once while Redis is away, and none is ever repeated unasked. */
const OPTIONS = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  connectTimeout: SILENCE_MS,
  socketTimeout: SILENCE_MS,
  commandTimeout: SILENCE_MS,
  retryStrategy: () => REDIAL_MS,
};

export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, OPTIONS);
  let cause: string | undefined;
  redis.on("error", (error: Error) => {
    cause = error.message;
  });
  await redis.connect().catch(() => {
    cause ??= "no answer";
  });
  // An error need not stop the connection: after a wrong database number it would go on with database 0.
  if (cause !== undefined) {
    redis.disconnect();
    throw new Error(cause);
  }
  redis.on("reconnecting", () => log.warn({ cause }, "Redis is away"));
  redis.on("ready", () => {
    cause = undefined;
    log.info("Redis is back");
  });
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
