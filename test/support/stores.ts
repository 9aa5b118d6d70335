import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../server/package.ts";
import { startCluster } from "./cluster.ts";
import { REDIS_SERVER } from "./redis.ts";
import { serve, tempFolder } from "./server.ts";

/** A copy of the data folder that was recorded for a format. */
export function releasedFolder(format) {
  const folder = tempFolder();
  copyFileSync(packagePath("test", "fixtures", `format-${format}`, "parlour.db"), join(folder, "parlour.db"));
  return folder;
}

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
