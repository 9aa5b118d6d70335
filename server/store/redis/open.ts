import type { Redis } from "ioredis";
import { Failure } from "../../../shared/failure.ts";
import type { Log } from "../../log.ts";
import type { Peers } from "../peers.ts";
import type { Store } from "../store.ts";
import { connectRedis } from "./client.ts";
import { migrateRedis } from "./migrations.ts";
import { RedisPeers } from "./peers.ts";
import { RedisStore } from "./store.ts";

/** What Redis needs in order to keep confirmed moves through its own crash. */
const SAFE_SETTINGS = { appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };

export async function openRedis(url: string, log: Log): Promise<{ store: Store; peers: Peers }> {
  let redis: Redis | undefined;
  let subscriber: Redis | undefined;
  try {
    redis = await connectRedis(url, log);
    await migrateRedis(redis);
    await warnOfLoss(redis, log);
    subscriber = await connectRedis(url, log);
    const peers = new RedisPeers(redis, subscriber);
    await peers.start();
    return { store: new RedisStore(redis), peers };
  } catch (error) {
    redis?.disconnect();
    subscriber?.disconnect();
    if (error instanceof Failure || !(error instanceof Error)) throw error;
    const cause = error instanceof URIError ? "percent-encode its password" : error.message;
    throw new Failure(`Redis at ${new URL(url).host} cannot be used (${cause}), so check --redis-url.`);
  }
}

async function warnOfLoss(redis: Redis, log: Log): Promise<void> {
  try {
    const unsafe: string[] = [];
    for (const [name, safe] of Object.entries(SAFE_SETTINGS)) {
      const answer = await redis.config("GET", name);
      if (!Array.isArray(answer) || answer[1] !== safe) unsafe.push(`${name} ${safe}`);
    }
    if (unsafe.length > 0) log.warn(`Redis could lose confirmed moves: set ${unsafe.join(", ")}`);
  } catch {
    const needed = Object.entries(SAFE_SETTINGS).map((setting) => setting.join(" "));
    log.warn(`Redis does not show its settings, and could lose confirmed moves without ${needed.join(", ")}`);
  }
}
