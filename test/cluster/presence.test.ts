import { once } from "node:events";
import { connect, createServer } from "node:net";
import timers from "node:timers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Audience } from "../../server/rooms/audience.ts";
import { OpenRooms } from "../../server/rooms/open-rooms.ts";
import { SkippingClock } from "../support/clock.ts";
import { openConnection, startCluster } from "../support/cluster.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";

/** A way to a server that can go silent: nothing passes, not even the news that a connection has ended. */
async function startLink(server) {
  const sockets = [];
  const link = { isSilent: false };
  const relay = createServer((near) => {
    const far = connect(new URL(server.url).port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      from.on("data", (bytes) => link.isSilent || to.write(bytes));
      from.on("close", () => link.isSilent || to.destroy()).on("error", () => {});
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(link, { url: `http://127.0.0.1:${relay.address().port}` });
}

test("a silent network shows on both sides within 20 s, and play resumes after two minutes", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  // The server's pings take their timers from this module.
  vi.spyOn(timers, "setTimeout").mockImplementation(setTimeout);
  vi.spyOn(timers, "clearTimeout").mockImplementation(clearTimeout);
  onTestFinished(() => vi.useRealTimers().restoreAllMocks());
  const server = await serve({ rateScale: 100 });
  const link = await startLink(server);
  const [ada, phone] = [await connectTo(server), openConnection(link)];
  const { code } = await ada.must("room:create", { game: "rps" });
  await phone.join(code);
  // Ada's round trips let real packets through between the steps of the fake clock.
  const pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await vi.advanceTimersByTimeAsync(1_000);
      await ada.must("room:watch");
    }
  };

  link.isSilent = true;
  await pass(20);
  expect(ada.room.seats[1].online).toBe(false);
  expect(phone.state.status).toBe("offline");

  const thrown = phone.move({ throw: "paper" });
  await ada.move({ throw: "rock" });
  await pass(100);
  link.isSilent = false;
  // The phone may come back by polling, whose answers Node's client hands over on a timer.
  while (phone.state.pending.length > 0) await pass(1);
  expect(phone.state.status).toBe("online");
  expect(await thrown).toMatchObject({ ok: true, room: { view: { score: [0, 1] } } });
  await pass(1);
  expect(ada.room).toMatchObject({ seats: [{ online: true }, { online: true }], view: { score: [0, 1] } });
});

describe.skipIf(!REDIS_SERVER)("across nodes", () => {
  test("a player who joins is never shown away, and spectators are counted everywhere", async () => {
    const { nodes } = await startCluster(3);
    const { ada, ben, code } = await startMatch(nodes[0], { game: "rps" }, nodes[1]);
    const spectators = await Promise.all(nodes.map((node) => connectTo(node)));
    await Promise.all(spectators.map((spectator) => spectator.must("room:watch", { room: code })));
    await Promise.all(
      [ada, ben, ...spectators].map((viewer) => viewer.sees((room) => room.spectators === 3)),
    );
    expect(JSON.stringify([ada.frames, ben.frames])).not.toContain('"online":false');

    spectators[2].close();
    await ada.sees((room) => room.spectators === 2);
  });

  test("the other nodes know of a host before the host has a code to share", async () => {
    const { nodes } = await startCluster(1);
    const ada = await connectTo(nodes[0]);
    const { announce } = Audience.prototype;
    let announced = (_code) => {};
    const codeWhenAnnounced = new Promise((resolve) => {
      announced = resolve;
    });
    vi.spyOn(Audience.prototype, "announce").mockImplementation(async function (...args) {
      await announce.apply(this, args);
      // Any reply that was sent earlier arrives before this one.
      await ada.ask("word:check", { word: "pear" });
      announced(ada.room?.code);
    });

    await ada.must("room:create", { game: "rps" });
    expect(await codeWhenAnnounced).toBeUndefined();
  });

  test("a new player is shown online even before the notice of their coming arrives", async () => {
    const { nodes } = await startCluster(2);
    vi.spyOn(OpenRooms.prototype, "attendanceChanged").mockImplementation(() => {});

    const { ada } = await startMatch(nodes[0], { game: "rps" }, nodes[1]);
    expect(ada.room.seats).toMatchObject([{ online: true }, { online: true }]);
  });

  test("a player who returns on another node before the old socket ends stays online", async () => {
    const { nodes } = await startCluster(3);
    const { ada, ben, code } = await startMatch(nodes[0], { game: "rps" }, nodes[1]);
    const [again, spectator] = await Promise.all([
      connectTo(nodes[2], { token: ben.token }),
      connectTo(nodes[1]),
    ]);
    await spectator.must("room:watch", { room: code });
    await again.must("room:watch", { room: code });
    await playRound(again, ada, ["rock", "rock"]);
    await ada.sees((room) => room.spectators === 1);

    // The spectator goes through the same node after him, so her going shows that his has been heard of.
    ben.close();
    spectator.close();
    await ada.sees((room) => room.spectators === 0);
    expect(JSON.stringify(ada.frames)).not.toContain('"online":false');
  });

  test("a player who returns on another node after the old socket ended stops the countdown", async () => {
    const clock = new SkippingClock();
    const { nodes } = await startCluster(3, {}, { clock });
    const { ada, ben, code } = await startMatch(
      nodes[0],
      { game: "rps", options: { turnSeconds: 600 } },
      nodes[1],
    );
    await playRound(ada, ben, ["rock", "rock"]);
    ben.close();
    const { claimInMs } = await ada.sees(({ seats }) => !seats[1].online);
    expect(claimInMs).toBeGreaterThan(0);

    const again = await connectTo(nodes[2], { token: ben.token });
    await again.must("room:watch", { room: code });
    expect((await ada.sees(({ seats }) => seats[1].online)).claimInMs).toBeUndefined();
    clock.skip(claimInMs);
    expect((await ada.send("room:claim")).error.code).toBe("not_allowed");

    again.close();
    clock.skip((await ada.sees(({ seats }) => !seats[1].online)).claimInMs);
    expect(await ada.must("room:claim")).toMatchObject({ winner: 0, ending: "claimed" });
  });
});
