import { isIP } from "node:net";
import { Redis } from "ioredis";
import { Failure } from "../../../shared/failure.ts";
import type { Log } from "../../log.ts";
import type { Peers } from "../peers.ts";
import type { Store } from "../store.ts";
import { KEYS } from "./keys.ts";
import { migrateRedis } from "./migrations.ts";
import { RedisPeers } from "./peers.ts";
import { SCRIPTS } from "./scripts.ts";
import { RedisStore } from "./store.ts";

/** What Redis needs in order to keep confirmed moves through its own crash. */
const SAFE_SETTINGS = {
  appendonly: "yes",
  appendfsync: "always",
  "maxmemory-policy": "noeviction",
  "no-appendfsync-on-rewrite": "no",
};

/** The first release with ZADD's option GT. Valkey gives its version as 7.2. */
const LEAST_VERSION = "6.2";

/** Redis is taken to be away after this long without an answer. The connection is then made anew. */
const SILENCE_MS = 2_000;
const REDIAL_MS = 250;

type ScriptCommands = Record<keyof typeof SCRIPTS, (...args: (string | number)[]) => Promise<unknown>>;

declare module "ioredis" {
  interface Redis extends ScriptCommands {}
}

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
  // A failover can make this Redis a replica and leave its connections open. The address then leads to the new primary.
  reconnectOnError: ({ message }: Error) => message.includes("READONLY"),
};

/** ioredis names no host in its TLS greeting, which hosted Redis is often routed by. An IP address may not be named. */
function tlsFor({ protocol, hostname }: URL): { tls?: { servername: string } } {
  const isNamed = !isIP(hostname) && !hostname.startsWith("[");
  return protocol === "rediss:" && isNamed ? { tls: { servername: hostname } } : {};
}

export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, { ...OPTIONS, ...tlsFor(new URL(url)) });
  for (const [name, lua] of Object.entries(SCRIPTS)) redis.defineCommand(name, { lua, numberOfKeys: 0 });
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

export async function openRedis(
  url: string,
  log: Log,
  allowsUnsafe = false,
): Promise<{ store: Store; peers: Peers }> {
  const redis = await connectChecked(url, log, allowsUnsafe);
  let subscriber: Redis | undefined;
  try {
    subscriber = await connectRedis(url, log);
    await checkChannels(redis, subscriber);
    await migrateRedis(redis);
    moveTogether(redis, subscriber);
    const peers = new RedisPeers(redis, subscriber);
    await peers.start();
    return { store: new RedisStore(redis, log), peers };
  } catch (error) {
    redis.disconnect();
    subscriber?.disconnect();
    throw explain(error, url);
  }
}

/** Connects to a Redis that is fit to hold the rooms. */
export async function connectChecked(url: string, log: Log, allowsUnsafe: boolean): Promise<Redis> {
  let redis: Redis | undefined;
  try {
    redis = await connectRedis(url, log);
    await checkVersion(redis);
    await checkSafety(redis, log, allowsUnsafe);
    return redis;
  } catch (error) {
    redis?.disconnect();
    throw explain(error, url);
  }
}

function explain(error: unknown, url: string): unknown {
  if (error instanceof Failure || !(error instanceof Error)) return error;
  const cause = error instanceof URIError ? "percent-encode its password" : error.message;
  return new Failure(`Redis at ${new URL(url).host} cannot be used (${cause}), so check --redis-url.`);
}

/** A field of INFO, unless the user may not ask. */
async function readInfo(redis: Redis, section: string, field: string): Promise<string | undefined> {
  return new RegExp(`^${field}:(\\S+)`, "m").exec(await redis.info(section).catch(() => ""))?.[1];
}

async function checkVersion(redis: Redis): Promise<void> {
  const version = await readInfo(redis, "server", "redis_version");
  if (version && version.localeCompare(LEAST_VERSION, "en", { numeric: true }) < 0)
    throw new Failure(`Redis ${version} is too old, so upgrade it to ${LEAST_VERSION} or newer.`);
}

/** From Redis 7, a new user has no channels, which would otherwise show only when a room is opened. */
async function checkChannels(redis: Redis, subscriber: Redis): Promise<void> {
  try {
    await redis.publish(KEYS.probe, "");
    await subscriber.subscribe(KEYS.probe);
    await subscriber.unsubscribe(KEYS.probe);
  } catch (error) {
    if (!(error instanceof Error && error.message.startsWith("NOPERM"))) throw error;
    throw new Failure("The Redis user may not use Parlour's channels, so give it &parlour:* and +@pubsub.");
  }
}

/** A subscriber writes nothing, so it would never learn that its Redis is no longer the primary. */
function moveTogether(redis: Redis, subscriber: Redis): void {
  redis.on("reconnecting", () => {
    if (subscriber.status === "ready") subscriber.disconnect(true);
  });
}

/** A user who may not call CONFIG can still see two of the settings in INFO. */
async function readSetting(redis: Redis, name: string): Promise<string | undefined> {
  const answer = await redis.config("GET", name).catch(() => []);
  if (Array.isArray(answer) && typeof answer[1] === "string") return answer[1];
  if (name === "maxmemory-policy") return readInfo(redis, "memory", "maxmemory_policy");
  const isEnabled = name === "appendonly" ? await readInfo(redis, "persistence", "aof_enabled") : undefined;
  return isEnabled && (isEnabled === "1" ? "yes" : "no");
}

async function checkSafety(redis: Redis, log: Log, allowsUnsafe: boolean): Promise<void> {
  const unsafe: string[] = [];
  const hidden: string[] = [];
  for (const [name, safe] of Object.entries(SAFE_SETTINGS)) {
    const value = await readSetting(redis, name);
    if (value !== safe) (value === undefined ? hidden : unsafe).push(`${name} ${safe}`);
  }
  if (unsafe.length > 0) {
    const advice = `Redis could lose confirmed moves: set ${unsafe.join(", ")}`;
    if (!allowsUnsafe) throw new Failure(`${advice}, or accept that with --unsafe-redis.`);
    log.warn(advice);
  }
  if (hidden.length > 0)
    log.warn(`Redis does not show its settings, and could lose confirmed moves without ${hidden.join(", ")}`);
}
