import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { SkippingClock } from "../support/clock.ts";
import { openConnection, spawnNode, tempRedis } from "../support/cluster.ts";
import { shows } from "../support/connection.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve, startMatch, tempFolder } from "../support/server.ts";

const NEVER_MS = 600_000;

/** Leaves one room in a bot's turn, and another with a throw just confirmed and the clock running. */
async function interrupt(node, other = node) {
  const [solo, ada, ben] = await Promise.all([connectTo(node), connectTo(node), connectTo(other)]);
  await solo.must("room:create", { game: "hangman", bot: "normal" });
  const { code } = await ada.must("room:create", { game: "rps", options: { turnSeconds: 300 } });
  await ben.must("room:join", { room: code });
  await ada.sees(({ status }) => status === "playing");
  await ada.move({ throw: "rock" });
  return { solo, ada, ben };
}

async function resume(node, { token, room }) {
  const connection = openConnection(node, { token });
  await connection.watch(room.code);
  return connection;
}

test.each(["killed", "stopped"])(
  "after the server is %s, the move stands, the bot moves once and the downtime forfeits nobody",
  async (how) => {
    const dataDir = tempFolder();
    const node = await (how === "killed"
      ? spawnNode(["--data-dir", dataDir, "--bot-delay", NEVER_MS])
      : serve({ dataDir, botDelay: NEVER_MS }));
    const { solo, ada, ben } = await interrupt(node);
    await (how === "killed" ? node.stop() : node.close());

    const clock = new SkippingClock();
    clock.skip(NEVER_MS);
    const server = await serve({ dataDir }, { clock });
    const guessing = await shows(await resume(server, solo), ({ view }) => view.phase === "guessing");
    expect(guessing.version).toBe(solo.room.version + 1);

    const back = await resume(server, ben);
    const granted = await shows(back, ({ version }) => version > ada.room.version);
    expect(granted.view).toMatchObject({ score: [0, 0], thrown: [true, false] });
    expect((await back.move({ throw: "paper" })).room.view.last.throws).toEqual(["rock", "paper"]);
  },
);

test("a player whose move the store failed to save gets a whole turn again", async () => {
  const clock = new SkippingClock();
  const { ada, ben } = await startMatch(await serve({}, { clock }), {
    game: "rps",
    options: { turnSeconds: 300 },
  });
  const { version, turnEndsInMs } = await ada.move({ throw: "rock" });
  clock.skip(turnEndsInMs - 60_000);
  const commit = vi
    .spyOn(SqliteStore.prototype, "commit")
    .mockRejectedValueOnce(new Error("The disk is full."));
  onTestFinished(() => commit.mockRestore());
  expect((await ben.send("room:move", { move: { throw: "paper" } })).error.code).toBe("unavailable");
  clock.skip(60_000);
  expect((await ben.sees((room) => room.version > version)).view.score).toEqual([0, 0]);
});

describe.skipIf(!REDIS_SERVER)("when one of two nodes is killed", () => {
  test("the other shows its players away, plays its bot's turn and carries on its match", async () => {
    const redis = await tempRedis();
    const clock = new SkippingClock();
    const doomed = await spawnNode(["--redis-url", redis.url, "--bot-delay", NEVER_MS]);
    const survivor = await serve({ redisUrl: redis.url }, { clock });
    const { solo, ada, ben } = await interrupt(doomed, survivor);
    await ben.sees(({ seats, view }) => seats[0].online && view.thrown[0]);
    await doomed.stop();
    await ben.sees(({ seats }) => !seats[0].online);

    clock.skip(NEVER_MS);
    const guessing = await shows(await resume(survivor, solo), ({ view }) => view.phase === "guessing");
    expect(guessing.version).toBe(solo.room.version + 1);
    const back = await resume(survivor, ada);
    expect(back.state.room.view.mine).toBe("rock");
    await ben.sees(({ seats }) => seats[0].online);
    await ben.move({ throw: "scissors" });
    expect((await shows(back, ({ view }) => view.last !== null)).view.score).toEqual([1, 0]);
  });
});
