import { startCluster } from "./cluster.ts";
import { REDIS_SERVER } from "./redis.ts";
import { serve } from "./server.ts";

/** For `describe.each`: a name, and a function that starts two servers to connect to. On SQLite they are one. */
export const BOTH_STORES = [
  [
    "on SQLite",
    async (options, overrides) => {
      const server = await serve(options, overrides);
      return [server, server];
    },
  ],
  ...(REDIS_SERVER
    ? [["across nodes", async (options, overrides) => (await startCluster(2, options, overrides)).nodes]]
    : []),
];
