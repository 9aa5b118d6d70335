import { describe, expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/process.ts";
import { connectTo, startMatch, tempFolder } from "../support/server.ts";
import { walkOff } from "../support/time.ts";

const HOURS_2 = 2 * 60 * 60_000;
const PRELOAD = new URL("../support/settable-clock.js", import.meta.url);

async function spawnWithClock(flags = [], dataDir = tempFolder()) {
  const server = await spawnServer(["--data-dir", dataDir, ...flags], {
    stdio: "pipe",
    env: { ...process.env, NODE_OPTIONS: `--import ${PRELOAD}` },
  });
  onTestFinished(() => server.stop());
  const setClock = (ms) => {
    server.child.stdin.write(`${ms}\n`);
    return server.printed(/ms out/);
  };
  return Object.assign(server, { setClock, dataDir });
}

test.skipIf(process.platform === "win32")(
  "a throw made in time counts, though the server was frozen",
  async () => {
    const server = await spawnWithClock();
    const { ada, ben } = await startMatch(server, { game: "rps", options: { turnSeconds: 5 } });
    const { turnEndsInMs } = await ada.move({ throw: "rock" });
    const deadline = performance.now() + turnEndsInMs;
    server.child.kill("SIGSTOP");
    const thrown = ben.move({ throw: "paper" });
    await expect.poll(() => performance.now()).toBeGreaterThan(deadline + 500);
    server.child.kill("SIGCONT");
    expect((await thrown).view).toMatchObject({ score: [0, 1], last: { throws: ["rock", "paper"] } });
  },
);

describe("when the clock is set back two hours", () => {
  test("a turn still runs out, and a bot still moves", async () => {
    const server = await spawnWithClock(["--bot-delay", 3_000]);
    const player = await connectTo(server);
    await player.must("room:create", { game: "hangman", bot: "normal" });
    const { ada } = await startMatch(server, { game: "rps", options: { turnSeconds: 5 } });
    await ada.move({ throw: "rock" });
    await server.setClock(-HOURS_2);
    expect((await player.sees((room) => room.view.phase === "guessing")).status).toBe("playing");
    expect((await ada.sees((room) => room.view.last)).view.score).toEqual([1, 0]);
  });

  test("while the server is stopped, a turn is no longer than it was", async () => {
    const first = await spawnWithClock();
    await first.setClock(HOURS_2);
    const { ada, code } = await startMatch(first, { game: "rps", options: { turnSeconds: 60 } });
    await first.stop();
    const again = await connectTo(await spawnWithClock([], first.dataDir), { token: ada.token });
    await again.must("room:watch", { room: code });
    expect((await again.must("room:watch")).turnEndsInMs).toBeLessThanOrEqual(60_000);
  });
});

test("a clock that is set forward grants no claim, and takes no turn", async () => {
  const server = await spawnWithClock();
  const { ada, ben } = await startMatch(server, { game: "rps", options: { turnSeconds: 600 } });
  await ben.move({ throw: "rock" });
  await walkOff(ben, ada);
  await server.setClock(HOURS_2);
  expect((await ada.send("room:claim")).error.reason).toBe("too_soon_to_claim");
  expect(await ada.sees((room) => room.turnEndsInMs > 500_000)).toMatchObject({ view: { score: [0, 0] } });
});
