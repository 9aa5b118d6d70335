import { Redis } from "ioredis";
import { findProgram, PROGRAMS } from "../../scripts/programs.js";
import { launch, makeFolder, sparePort } from "./process.ts";

export const REDIS_SERVER = findProgram(PROGRAMS.redis);

/** A Redis of its own on a spare loopback port, set up to lose nothing unless `settings` say otherwise. */
export async function startRedis(settings = []) {
  const folder = makeFolder();
  const port = await sparePort();
  const flags = ["--port", `${port}`, "--bind", "127.0.0.1", "--dir", folder.path, "--save", ""];
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    program: undefined,
    async start() {
      redis.program = launch(REDIS_SERVER, [
        ...flags,
        "--appendonly",
        "yes",
        "--appendfsync",
        "always",
        ...settings,
      ]);
      await redis.program.printed(/Ready to accept connections/);
    },
    /** Sends one command, on a connection of its own. */
    async call(...command) {
      const client = new Redis(redis.url, { retryStrategy: null });
      try {
        return await client.call(...command);
      } finally {
        client.disconnect();
      }
    },
    kill: () => redis.program.stop(),
    async close() {
      await redis.kill();
      folder.remove();
    },
  };
  await redis.start();
  return redis;
}
