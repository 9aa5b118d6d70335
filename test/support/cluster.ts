import { onTestFinished } from "vitest";
import { connect } from "../../client/connection.ts";
import { spawnServer } from "./process.ts";
import { startRedis } from "./redis.ts";
import { serve } from "./server.ts";

// For Vitest: whatever these start is stopped when the test ends.

export async function tempRedis(settings) {
  const redis = await startRedis(settings);
  onTestFinished(() => redis.close());
  return redis;
}

/** Real nodes in this process, which share nothing but a real Redis. */
export async function startCluster(count, options = {}, overrides = {}) {
  const redis = await tempRedis();
  const nodes = [];
  while (nodes.length < count) nodes.push(await serve({ redisUrl: redis.url, ...options }, overrides));
  return { redis, nodes };
}

/** A node in a process of its own, for a test that kills it. */
export async function spawnNode(flags) {
  const node = await spawnServer(flags);
  onTestFinished(() => node.stop());
  return node;
}

/** Parlour's own client, which reconnects and resends by itself. */
export function openConnection({ url }, options) {
  const connection = connect(url, options);
  onTestFinished(() => connection.close());
  return connection;
}
