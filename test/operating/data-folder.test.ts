import { existsSync, readdirSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "../../server/store/sqlite/backup.ts";
import { spawnServer } from "../support/process.ts";
import { serve, startMatch, tempFolder } from "../support/server.ts";
import { releasedFolder } from "../support/stores.ts";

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

test.skipIf(process.platform === "win32")(
  "only their owner can read the files, new or left by a release",
  async () => {
    for (const dataDir of [tempFolder(), releasedFolder(2)]) {
      await startMatch(await serve({ dataDir }));
      const modes = readdirSync(dataDir).map((name) => statSync(join(dataDir, name)).mode & 0o777);
      expect(modes).toEqual([0o600, 0o600, 0o600, 0o600]);
    }
  },
);

test("the copy of a damaged file is deleted after a week", async () => {
  const dataDir = tempFolder();
  const [old, recent] = [8, 6].map((days) =>
    join(dataDir, `parlour.db.damaged-${Date.now() - days * 86_400_000}`),
  );
  for (const copy of [old, recent]) writeFileSync(copy, "Ada");
  await serve({ dataDir });
  await expect.poll(() => existsSync(old)).toBe(false);
  expect(existsSync(recent)).toBe(true);
});

test("the server says which folder it serves, and whether that is new", async () => {
  const dataDir = tempFolder();
  for (const words of [`a new data folder, ${dataDir}.`, `serving the data folder ${dataDir}\n`]) {
    const server = await spawnServer(["--data-dir", relative(process.cwd(), dataDir)]);
    await server.stop("SIGTERM");
    expect(server.output).toContain(words);
  }
});
