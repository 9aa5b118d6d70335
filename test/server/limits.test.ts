import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { connectTo, serve, startMatch } from "../support/server.ts";

const times = (count, job) => Promise.all(Array.from({ length: count }, (_, index) => job(index)));
const codesOf = (replies) => replies.map((reply) => reply.error?.code ?? "ok");
const from = (address) => ({ extraHeaders: { "x-forwarded-for": address } });

test("a class of 300 behind one address joins and plays, typos and all", async () => {
  const server = await serve();
  const { code } = await startMatch(server);
  const rooms = await times(300, async () => {
    const pupil = await connectTo(server);
    await fetch(`${server.url}/r/AAAAAA`);
    expect((await pupil.send("room:watch", { room: "AAAAAA" })).error.code).toBe("not_found");
    await pupil.must("room:watch", { room: code });
    await pupil.send("room:unwatch");
    await pupil.must("room:create", { game: "rps", bot: "normal" });
    const room = await pupil.move({ throw: "rock" });
    return room;
  });
  expect(rooms.filter((room) => room.view.last)).toHaveLength(300);
});

test("a socket that floods is refused, and others are not", async () => {
  const { ada, ben } = await startMatch(await serve());
  expect(codesOf(await times(500, () => ada.send("room:watch")))).toContain("rate_limited");
  await ben.move({ throw: "rock" });
});

test("a message over the size limit ends its connection, and nothing else", async () => {
  const { ada, ben } = await startMatch(await serve());
  ada.socket.emit("room:chat", { id: "big", room: ada.room.code, text: "x".repeat(20_000) });
  await once(ada.socket, "disconnect");
  expect((await ben.must("room:watch")).logged.chat).toBe(0);
});

test("a socket follows a bounded number of rooms", async () => {
  const player = await connectTo(await serve());
  for (let count = 0; count < 100; count++) await player.must("room:create", { game: "rps" });
  expect((await player.send("room:create", { game: "rps" })).error.code).toBe("rate_limited");
  await player.send("room:unwatch");
  await player.must("room:create", { game: "rps" });
});

test("rooms that a player has left make way, so one socket can play any number of games", async () => {
  const server = await serve({ rateScale: 0.2 });
  const guest = await connectTo(server);
  for (let count = 0; count < 20; count++) {
    const { code } = await (await connectTo(server)).must("room:create", { game: "rps" });
    await guest.must("room:join", { room: code });
    if (count === 0) await guest.must("room:leave");
  }
  await guest.must("room:create", { game: "rps" });
  expect((await guest.send("room:create", { game: "rps" })).error.message).toMatch(/too many rooms/);
});

test("requests sent together cannot take a socket past that number", async () => {
  const player = await connectTo(await serve());
  const codes = codesOf(await times(130, () => player.send("room:create", { game: "rps" })));
  expect(codes.filter((code) => code === "ok")).toHaveLength(100);
});

test("a full server refuses new rooms until one goes", async () => {
  const player = await connectTo(await serve({ maxRooms: 1 }));
  await player.must("room:create", { game: "rps" });
  expect((await player.send("room:create", { game: "rps" })).error.code).toBe("rate_limited");
  await player.must("room:leave");
  await player.must("room:create", { game: "rps" });
});

test("a crowd's reactions are capped", async () => {
  const server = await serve();
  const { code } = await startMatch(server);
  const watcher = await connectTo(server);
  expect(
    codesOf(await times(40, () => watcher.send("room:react", { room: code, reaction: "wow" }))),
  ).toContain("rate_limited");
});

test("a client that stops reading is dropped", async () => {
  const server = await serve({ rateScale: 100 });
  const { ada, ben } = await startMatch(server);
  await times(300, () => ada.must("room:chat", { text: "x".repeat(300) }));
  ada.socket.io.engine.transport.ws.pause();
  // Its pings are answered blind, so that only its backlog can give it away.
  const pongs = setInterval(() => ada.socket.io.engine.transport.ws?.send("3"), 1_000);
  for (let count = 0; count < 100; count++)
    ada.socket.emit("room:history", { room: ada.room.code }, () => {});
  await ben.sees((room) => !room.seats[0].online).finally(() => clearInterval(pongs));
});

describe("an address", () => {
  test("has a cap on connections, which a forged X-Forwarded-For does not lift", async () => {
    const server = await serve({ rateScale: 0.01 });
    const attempts = await Promise.allSettled(
      Array.from({ length: 20 }, (_, index) => connectTo(server, from(`203.0.113.${index}`))),
    );
    expect(attempts.flatMap(({ reason }) => reason?.data.code ?? [])).toEqual(Array(5).fill("rate_limited"));
  });

  test("is read from the trusted proxy's entry alone, and an IPv6 network is one address", async () => {
    const server = await serve({ rateScale: 0.002, trustProxy: 1 });
    for (const index of [1, 2, 3]) await connectTo(server, from(`198.51.100.${index}, 2001:db8::${index}`));
    await expect(connectTo(server, from("198.51.100.9, [2001:db8::9]:443"))).rejects.toMatchObject({
      data: { code: "rate_limited" },
    });
    await connectTo(server, from("2001:db8::1, 203.0.113.7:5000"));
  });

  test("has a limit on new rooms", async () => {
    const server = await serve({ rateScale: 0.005 });
    const replies = [];
    for (let count = 0; count < 11; count++) {
      const player = await connectTo(server);
      replies.push(await player.send("room:create", { game: "rps" }));
      player.close();
    }
    expect(codesOf(replies)).toEqual([...Array(10).fill("ok"), "rate_limited"]);
  });

  test("that guesses codes is not told of a right one, by socket or page, though its players still resume", async () => {
    const server = await serve({ rateScale: 0.1 });
    const { ada, code } = await startMatch(server);
    for (let count = 0; count < 95; count++) await fetch(`${server.url}/r/AAAAAA`);
    const guesser = await connectTo(server);
    expect(codesOf(await times(5, () => guesser.send("room:watch", { room: "AAAAAA" })))).toEqual(
      Array(5).fill("not_found"),
    );
    expect((await guesser.send("room:watch", { room: code })).error.code).toBe("rate_limited");
    expect(await (await fetch(`${server.url}/r/${code}`)).text()).not.toContain("Ada");
    expect(
      await (await connectTo(server, { token: ada.token })).must("room:watch", { room: code }),
    ).toMatchObject({ you: 0 });
  });

  test("behind an undeclared proxy makes the server name the flag, once", async () => {
    const warnings = [];
    const server = await serve(
      {},
      { log: { info() {}, error() {}, warn: (message) => warnings.push(message) } },
    );
    await times(3, () => connectTo(server, from("203.0.113.1")));
    expect(warnings).toEqual([expect.stringContaining("--trust-proxy")]);
  });
});

describe.each(["websocket", "polling"])("over %s", (transport) => {
  const connectWith = (server, extraHeaders) => connectTo(server, { transports: [transport], extraHeaders });

  test.each(["https://other.example", "http://127.0.0.1:1", "null"])(
    "a page from %s is refused",
    async (origin) => {
      await expect(connectWith(await serve(), { origin })).rejects.toThrow();
    },
  );

  test("Parlour's own page is let in, directly, by its public address, or through a tunnel", async () => {
    const server = await serve({ publicUrl: "https://games.example.org" });
    for (const headers of [
      { origin: server.url },
      { origin: "https://games.example.org" },
      { origin: "https://tunnel.example", "x-forwarded-host": "tunnel.example" },
    ]) {
      expect((await connectWith(server, headers)).socket.connected).toBe(true);
    }
  });
});
