import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { KEYS } from "../../server/store/redis/keys.ts";
import { SkippingClock } from "../support/clock.ts";
import { openConnection, startCluster, tempRedis } from "../support/cluster.ts";
import { reaches, seatBoth, shows } from "../support/connection.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve, startMatch } from "../support/server.ts";

const OUTAGES = {
  killed: { begin: (redis) => redis.kill(), end: (redis) => redis.start() },
  frozen: {
    begin: (redis) => redis.program.child.kill("SIGSTOP"),
    end: (redis) => redis.program.child.kill("SIGCONT"),
  },
};

const statusOf = async ({ url }, path) => (await fetch(url + path)).status;

const portOf = ({ url }) => new URL(url).port;

/** An address whose new connections go to its `target`, as a hosted Redis's name does. Open ones stay where they are. */
async function startAddress(target) {
  const address = { target };
  const relay = createServer((near) => {
    const far = connect(portOf(address.target), "127.0.0.1");
    near
      .on("error", () => far.destroy())
      .pipe(far.on("error", () => near.destroy()))
      .pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  return Object.assign(address, { url: `redis://127.0.0.1:${relay.address().port}` });
}

describe.skipIf(!REDIS_SERVER)("Redis", () => {
  test("fails over with its connections left open: nodes are not ready, then follow the new primary", async () => {
    const first = await tempRedis(["--repl-diskless-sync-delay", "0"]);
    const second = await tempRedis(["--replicaof", "127.0.0.1", portOf(first)]);
    const address = await startAddress(first);
    const nodes = [await serve({ redisUrl: address.url }), await serve({ redisUrl: address.url })];
    const [ada, ben] = nodes.map((node) => openConnection(node));
    await seatBoth(ada, ben, { game: "rps" });
    await ada.move({ throw: "rock" });
    await expect.poll(() => first.call("INFO", "replication")).toContain("state=online");

    await first.call("FAILOVER");
    await expect.poll(() => second.call("INFO", "replication")).toContain("role:master");
    for (const node of nodes) expect(await statusOf(node, "/readyz")).toBe(503);
    const thrown = ben.move({ throw: "paper" });

    address.target = second;
    expect((await thrown).ok).toBe(true);
    expect((await shows(ada, ({ view }) => view.last)).view.score).toEqual([0, 1]);
    for (const node of nodes) await expect.poll(() => statusOf(node, "/readyz")).toBe(200);
    await expect.poll(() => first.call("CLIENT", "LIST", "TYPE", "pubsub")).toBe("");
  });

  test.each(Object.keys(OUTAGES))(
    "is %s: nodes live and say so, and clients carry on afterwards",
    async (kind) => {
      const { redis, nodes } = await startCluster(2);
      const [ada, ben, spectator] = [nodes[0], nodes[1], nodes[0]].map((node) => openConnection(node));
      const code = await seatBoth(ada, ben, { game: "rps" });
      await spectator.watch(code);
      await ada.move({ throw: "rock" });
      const stranger = await connectTo(nodes[0]);

      await OUTAGES[kind].begin(redis);
      const thrown = ben.move({ throw: "paper" });
      const refusals = await Promise.all(
        ["room:create", "room:pair", "room:join", "room:watch", "lobby:watch"].map((name) =>
          stranger.send(name, { game: "rps", room: code }),
        ),
      );
      expect(refusals.map(({ error }) => error.code)).toEqual(Array(5).fill("unavailable"));
      await reaches(ben, ({ delay }) => delay !== null);
      for (const node of nodes) {
        expect([await statusOf(node, "/healthz"), await statusOf(node, "/readyz")]).toEqual([200, 503]);
      }

      await OUTAGES[kind].end(redis);
      expect((await thrown).ok).toBe(true);
      for (const viewer of [ada, ben, spectator]) {
        const room = await shows(
          viewer,
          ({ view, seats, spectators }) =>
            view.last && spectators === 1 && seats.every(({ online }) => online),
        );
        expect(room).toMatchObject({ version: 4, view: { score: [0, 1] } });
      }
      await ada.move({ throw: "rock" });
      await shows(ben, ({ view }) => view.thrown[0]);
      for (const node of nodes) expect(await statusOf(node, "/readyz")).toBe(200);
    },
  );

  test("is away just as a deadline passes: nobody forfeits", async () => {
    const clock = new SkippingClock();
    const { redis, nodes } = await startCluster(2, {}, { clock });
    const { ada } = await startMatch(nodes[0], { game: "rps", options: { turnSeconds: 60 } }, nodes[1]);
    const { version, turnEndsInMs } = await ada.move({ throw: "rock" });
    await redis.kill();
    clock.skip(turnEndsInMs);
    await redis.start();
    const room = await ada.sees((room) => room.version > version);
    expect(room.view).toMatchObject({ score: [0, 0], thrown: [true, false] });
  });

  test("has been away for long: the first node back does not take the others for dead", async () => {
    const { redis } = await startCluster(2);
    const oldestBeat = async () =>
      Number((await redis.call("ZRANGE", KEYS.nodes, 0, 0, "WITHSCORES")).flat()[1]);
    const before = await oldestBeat();
    // This halves the time of every heartbeat, which puts it decades back.
    await redis.call("ZUNIONSTORE", KEYS.nodes, 1, KEYS.nodes, "WEIGHTS", 0.5);
    await expect.poll(oldestBeat).toBeGreaterThanOrEqual(before);
    expect(await redis.call("GET", KEYS.departures)).toBe("0");
  });

  test("drops the connections that carry notices: views catch up", async () => {
    const { redis, nodes } = await startCluster(2);
    const { ada, ben } = await startMatch(nodes[0], { game: "rps" }, nodes[1]);
    expect(await redis.call("CLIENT", "KILL", "TYPE", "pubsub")).toBe(2);
    await expect.poll(async () => (await ada.send("room:chat", { id: "a", text: "Hello" })).ok).toBe(true);
    await ben.sees(({ logged }) => logged.chat === 1);
  });

  test("is out of memory: the move is refused, nothing is damaged, and the same move works later", async () => {
    const { redis, nodes } = await startCluster(2);
    const { ada, ben, code } = await startMatch(nodes[0], { game: "rps" }, nodes[1]);
    await ada.move({ throw: "rock" });
    const before = await redis.call("HGETALL", KEYS.room + code);

    await redis.call("CONFIG", "SET", "maxmemory", "1");
    expect(await statusOf(nodes[0], "/readyz")).toBe(503);
    const move = { id: "a", move: { throw: "paper" } };
    expect((await ben.send("room:move", move)).error.code).toBe("unavailable");
    expect((await ben.send("room:create", { game: "rps" })).error.code).toBe("unavailable");
    expect(await redis.call("HGETALL", KEYS.room + code)).toEqual(before);
    expect(await ada.send("room:history")).toMatchObject({ rounds: [], room: { view: { mine: "rock" } } });

    await redis.call("CONFIG", "SET", "maxmemory", "0");
    await ben.must("room:move", move);
    expect((await ada.sees(({ view }) => view.last !== null)).view.score).toEqual([0, 1]);
  });

  test("is out of memory: expired rooms are still swept", async () => {
    const clock = new SkippingClock();
    const { redis, nodes } = await startCluster(1, {}, { clock });
    const { ada, code } = await startMatch(nodes[0]);
    await redis.call("CONFIG", "SET", "maxmemory", "1");
    clock.skip(181 * 24 * 60 * 60_000);
    await ada.hears("room:closed");
    expect(await redis.call("KEYS", `*${code}*`)).toEqual([]);
  });
});
