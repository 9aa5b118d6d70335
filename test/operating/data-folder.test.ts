import { readdirSync, readlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../server/store/sqlite/backup.ts";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { serve, startMatch, tempFolder } from "../support/server.ts";

function openFilesIn(folder) {
  return readdirSync("/proc/self/fd").flatMap((descriptor) => {
    try {
      return [readlinkSync(`/proc/self/fd/${descriptor}`)].filter((path) => path.startsWith(folder));
    } catch {
      return [];
    }
  });
}

test.runIf(process.platform === "linux")(
  "a closed server holds no file of its data folder open",
  async () => {
    const server = await serve();
    await startMatch(server);
    backUp(server.dataDir, tempFolder());
    expect(openFilesIn(server.dataDir)).not.toEqual([]);
    await server.close();
    expect(openFilesIn(server.dataDir)).toEqual([]);
    expect(readdirSync(server.dataDir).sort()).toEqual(["parlour.db", "parlour.lock"]);
  },
);

test.each([
  [false, { "stored.synchronous": 1, fullfsync: 0, checkpoint_fullfsync: 1 }],
  [true, { "stored.synchronous": 2, fullfsync: 1, checkpoint_fullfsync: 1 }],
])("with fsync %s, SQLite syncs as %j", (fsync, pragmas) => {
  const { db, close } = openDataFolder(tempFolder(), fsync);
  onTestFinished(close);
  const read = (name) => [name, db.prepare(`PRAGMA ${name}`).pluck().all()[0]];
  expect(Object.fromEntries(Object.keys(pragmas).map(read))).toEqual(pragmas);
});
