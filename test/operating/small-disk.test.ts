import { spawnSync } from "node:child_process";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { launch, PARLOUR } from "../support/process.ts";
import { connectTo, playRound, startMatch, tempFolder } from "../support/server.ts";

const MOUNT = ["-rm", "sh", "-c", 'mount -t tmpfs -o size=2m tmpfs "$0" && echo Mounted && exec "$@"'];
const canMount =
  process.platform === "linux" && spawnSync("unshare", [...MOUNT, "/tmp", "true"]).status === 0;

/** A file system of 2 MB, which only the servers started on it have mounted. */
async function smallDisk() {
  const dataDir = tempFolder();
  const holder = launch("unshare", [...MOUNT, dataDir, "sleep", "120"]);
  onTestFinished(() => holder.stop());
  await holder.printed(/Mounted/);
  const enter = ["-t", `${holder.child.pid}`, "-U", "-m", "--preserve-credentials", process.execPath];
  return {
    path: (name) => join(`/proc/${holder.child.pid}/root`, dataDir, name),
    async serve() {
      const flags = ["--port", "0", "--rate-scale", "1000", "--data-dir", dataDir];
      const server = launch("nsenter", [...enter, PARLOUR, "serve", ...flags]);
      onTestFinished(() => server.stop());
      const [, url] = await server.printed(/running at (\S+)\n/);
      return Object.assign(server, { url });
    },
  };
}

describe.runIf(canMount)("on a disk of 2 MB", () => {
  test("a long chat never fills it with the log", async () => {
    const disk = await smallDisk();
    const { ada } = await startMatch(await disk.serve());
    for (let line = 0; line < 400; line++) await ada.must("room:chat", { text: `Line ${line}` });
    expect(statSync(disk.path("parlour.db-wal")).size).toBeLessThan(1e6);
  });

  test.each(["SIGTERM", "SIGKILL"])(
    "once it is full after %s, a server starts, shows its rooms, and plays on when there is space",
    async (signal) => {
      const disk = await smallDisk();
      const first = await disk.serve();
      const { ada, ben, code } = await startMatch(first);
      await playRound(ada, ben, ["rock", "scissors"]);
      await first.stop(signal);
      expect(() => writeFileSync(disk.path("other"), Buffer.alloc(3e6))).toThrow("ENOSPC");

      const second = await disk.serve();
      const again = await connectTo(second, { token: ada.token });
      expect((await again.must("room:watch", { room: code })).view.score).toEqual([1, 0]);
      if (signal === "SIGTERM") {
        expect((await again.send("room:chat", { text: "Hello" })).error.code).toBe("unavailable");
        expect((await fetch(`${second.url}/readyz`)).status).toBe(503);
      }

      rmSync(disk.path("other"));
      await again.move({ throw: "paper" });
      // The file of the shared index shows that a backup can open the database again.
      await expect
        .poll(() => statSync(disk.path("parlour.db-shm")).size, { timeout: 15_000 })
        .toBeGreaterThan(0);
    },
  );
});
