import { describe, expect, test } from "vitest";
import { SkippingClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";

const DAY_MS = 24 * 60 * 60_000;

describe("a seat", () => {
  test("belongs to the token, with its score and pending throw", async () => {
    const server = await serve();
    const { ada, ben, code } = await startMatch(server);
    await playRound(ada, ben, ["rock", "scissors"]);
    await ada.move({ throw: "paper" });
    ada.close();
    for (const request of ["room:watch", "room:join"]) {
      const again = await connectTo(server, { token: ada.token });
      const room = await again.must(request, { room: code.toLowerCase() });
      expect(room).toMatchObject({
        you: 0,
        seats: [{ name: "Ada" }, { name: "Ben" }],
        view: { score: [1, 0], mine: "paper" },
      });
    }
  });

  test("can be moved from by a socket that has sent nothing before", async () => {
    const server = await serve();
    const { ada, code } = await startMatch(server);
    const fresh = await connectTo(server, { token: ada.token });
    await fresh.must("room:move", { room: code, turn: ada.room.turn, move: { throw: "rock" } });
    await ada.sees((room) => room.view.mine === "rock");
  });

  test("waits for a friend who opens the invite ten minutes after the host left", async () => {
    const clock = new SkippingClock();
    const server = await serve({}, { clock });
    const [host, friend] = [await connectTo(server), await connectTo(server)];
    const { code } = await host.must("room:create", { game: "rps" });
    host.close();
    clock.skip(10 * 60_000);
    expect(await friend.must("room:join", { room: code })).toMatchObject({ status: "playing", you: 1 });
    await friend.sees((room) => !room.seats[0].online);
  });

  test("is not taken by a link preview, or by someone who only looks", async () => {
    const server = await serve();
    const [host, visitor] = [await connectTo(server), await connectTo(server)];
    const { code, version } = await host.must("room:create", { game: "rps" });
    for (const method of ["GET", "HEAD"])
      expect((await fetch(`${server.url}/r/${code}`, { method })).status).toBe(200);
    expect(await visitor.must("room:watch", { room: code })).toMatchObject({
      version,
      status: "waiting",
      you: null,
    });
  });

  test("in a locked room needs the key, which spectators are not shown", async () => {
    const server = await serve();
    const [host, guest] = [await connectTo(server), await connectTo(server)];
    const { code } = await host.must("room:create", { game: "rps" });
    const { key } = await host.must("room:configure", { locked: true });
    expect(await guest.must("room:watch", { room: code })).toMatchObject({ locked: true });
    expect((await guest.send("room:join", { key: "guess" })).error.code).toBe("not_allowed");
    expect(JSON.stringify(guest.frames)).not.toContain(key);
    expect(await guest.must("room:join", { key })).toMatchObject({ you: 1 });
    expect((await guest.send("room:configure", { locked: false })).error.code).toBe("not_allowed");
  });

  test("can be given to the CPU while waiting", async () => {
    const host = await connectTo(await serve());
    await host.must("room:create", { game: "rps" });
    const room = await host.must("room:add-bot", { bot: "hard" });
    expect(room).toMatchObject({
      status: "playing",
      seats: [{}, { bot: "hard", online: true }],
      view: { thrown: [false, true] },
    });
    expect((await host.send("room:add-bot", { bot: "easy" })).error.code).toBe("room_full");
  });
});

describe("tabs", () => {
  test("a player is online while any tab is, and away only from the room whose tab closed", async () => {
    const server = await serve();
    const { ada, ben, code } = await startMatch(server);
    const [secondTab, otherRoomTab] = [
      await connectTo(server, { token: ada.token }),
      await connectTo(server, { token: ada.token }),
    ];
    const cleo = await connectTo(server);
    await secondTab.must("room:watch", { room: code });
    const other = await otherRoomTab.must("room:create", { game: "hangman" });
    await cleo.must("room:join", { room: other.code });

    await ada.send("room:unwatch");
    expect((await ben.must("room:watch")).seats[0].online).toBe(true);
    secondTab.close();
    await ben.sees((room) => !room.seats[0].online);
    expect((await cleo.must("room:watch")).seats[0].online).toBe(true);
  });

  test("a player who reconnects before the old socket has gone stays online", async () => {
    const server = await serve();
    const { ada, ben, code } = await startMatch(server);
    await ada.must("room:watch", { spectate: true });
    await ben.sees((room) => room.spectators === 1);
    await (await connectTo(server, { token: ada.token })).must("room:watch", { room: code });
    ada.close();
    expect((await ben.sees((room) => room.spectators === 0)).seats[0].online).toBe(true);
  });
});

describe("leaving", () => {
  test("loses the match, reveals the word, and frees the seat for a fresh start", async () => {
    const server = await serve();
    const { ada, ben, code } = await startMatch(server, { game: "hangman" });
    const watcher = await connectTo(server);
    await ada.move({ word: "Quince" });
    await ada.must("room:chat", { text: "Between us" });
    const left = await ada.must("room:leave");
    expect(left).toMatchObject({
      you: null,
      status: "finished",
      winner: 1,
      ending: "left",
      seats: [null, {}],
      tally: [0, 1],
    });
    expect(left.view.last).toMatchObject({ word: "Quince", solved: false });
    await ben.sees((room) => room.status === "finished");
    expect((await ben.send("room:rematch")).error.code).toBe("not_allowed");

    const fresh = await watcher.must("room:join", { room: code });
    expect(fresh).toMatchObject({
      you: 0,
      host: 1,
      winner: null,
      tally: [0, 0],
      view: { setter: 1, last: null },
    });
    expect(await watcher.send("room:history")).toMatchObject({ rounds: [], chat: [] });
  });

  test("takes a rematch offer with it", async () => {
    const { ada, ben } = await startMatch(await serve());
    await ada.must("room:resign");
    await ada.must("room:rematch");
    expect((await ben.must("room:leave")).rematch).toBeUndefined();
  });

  test("by the last human deletes a room with no finished match, and its spectators are told", async () => {
    const server = await serve();
    const [host, watcher] = [await connectTo(server), await connectTo(server)];
    const { code } = await host.must("room:create", { game: "rps" });
    await watcher.must("room:watch", { room: code });
    await host.must("room:leave");
    expect(await watcher.hears("room:closed")).toEqual({ room: code });
    expect((await host.send("room:watch")).error.code).toBe("not_found");
  });
});

describe("an idle room", () => {
  test.each([
    ["of strangers", true, 7],
    ["of two friends", false, 180],
  ])("%s lasts from its last command", async (_who, isPublic, days) => {
    const clock = new SkippingClock();
    const { ada } = await startMatch(await serve({}, { clock }), { game: "rps", public: isPublic });
    clock.skip(6 * DAY_MS);
    await ada.move({ throw: "rock" });
    clock.skip(days * DAY_MS - 60_000);
    expect((await ada.send("room:watch")).ok).toBe(true);
    clock.skip(60_000);
    expect((await ada.send("room:watch")).error.code).toBe("not_found");
    clock.skip(10 * 60_000);
    await ada.hears("room:closed");
  });

  test("that is joined as it expires is whole, or not found", async () => {
    const clock = new SkippingClock();
    const server = await serve({}, { clock });
    const [host, friend] = [await connectTo(server), await connectTo(server)];
    const codes = [];
    for (let count = 0; count < 20; count++)
      codes.push((await host.must("room:create", { game: "rps" })).code);
    clock.skip(7 * DAY_MS - 60_000);
    const joins = codes.map((room) => friend.send("room:join", { room }));
    await joins[0];
    clock.skip(30 * 60_000);
    for (const [index, join] of (await Promise.all(joins)).entries()) {
      const later = await host.send("room:watch", { room: codes[index] });
      expect([join.error?.code, later.error?.code ?? later.room.status]).toEqual(
        join.ok ? [undefined, "playing"] : ["not_found", "not_found"],
      );
    }
  });
});
