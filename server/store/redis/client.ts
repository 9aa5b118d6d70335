import { isIP } from "node:net";
import { Redis } from "ioredis";
import type { Log } from "../../log.ts";
import { SCRIPTS } from "./scripts.ts";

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
