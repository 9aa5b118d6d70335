import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../server/package.ts";
import { ManualClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES, releasedFolder } from "../support/stores.ts";
import { afterWaiting, matchOnManualClock, walkOff } from "../support/time.ts";

const [MINUTE_MS, DAY_MS] = [60_000, 24 * 3_600_000];
const ONE_ROUND = { game: "rps", options: { target: 1 } };

const reasonOf = async (player, ...request) => (await player.send(...request)).error?.reason;
const api = async ({ url }, { token }, method = "GET", path = "/me") =>
  (await fetch(`${url}/api${path}`, { method, headers: { authorization: `Bearer ${token}` } })).json();

describe("waiting for a friend's move", () => {
  test("a guest calls off against a host who idles with the page open, and nobody loses", async () => {
    const { clock, ada, ben } = await matchOnManualClock({ game: "hangman" });
    clock.advance(5 * MINUTE_MS - 1);
    expect(await reasonOf(ben, "room:call-off")).toBe("too_soon_to_call_off");
    clock.advance(1);
    expect(await reasonOf(ada, "room:call-off")).toBe("too_soon_to_call_off");
    expect(await ben.must("room:call-off")).toMatchObject({
      ending: "abandoned",
      winner: "draw",
      tally: [0, 0],
      seats: [{ name: "Ada" }, { name: "Ben" }],
    });
  });

  test("nobody claims while the move is their own, or by moving late", async () => {
    const { clock, ada, ben } = await matchOnManualClock();
    await playRound(ada, ben, ["rock", "rock"]);
    await walkOff(ben, ada);
    clock.advance(4 * DAY_MS);
    expect(await reasonOf(ada, "room:claim")).toBe("too_soon_to_claim");
    expect((await ada.move({ throw: "rock" })).claimInMs).toBe(3 * DAY_MS);
  });

  test("the three days run on through a restart, and a claim does not follow one at once", async () => {
    const { clock, server, ada, ben, code } = await matchOnManualClock();
    await playRound(ada, ben, ["rock", "rock"]);
    await ada.move({ throw: "rock" });
    let running = server;
    for (const leftMs of [DAY_MS, 5 * MINUTE_MS]) {
      await running.close();
      clock.advance(2 * DAY_MS);
      running = await serve({ dataDir: server.dataDir }, { clock });
      const back = await connectTo(running, { token: ada.token });
      expect(await back.must("room:watch", { room: code })).toMatchObject({
        claimInMs: leftMs,
        callOffInMs: 0,
      });
    }
  });

  test("strangers cannot call off", async () => {
    const { clock, ada } = await matchOnManualClock({ game: "rps", public: true });
    await ada.move({ throw: "rock" });
    clock.advance(10 * MINUTE_MS);
    expect(await reasonOf(ada, "room:call-off")).toBe("too_soon_to_call_off");
  });
});

describe("a word set ahead", () => {
  test("can be corrected, is a secret, and is guessed with the host away", async () => {
    const server = await serve();
    const [ada, ben] = [await connectTo(server), await connectTo(server)];
    const { code } = await ada.must("room:create", { game: "hangman" });
    expect(await reasonOf(ada, "room:move", { move: { word: "a_b" } })).toBe("underscore");
    await ada.move({ word: "quince" });
    expect((await ada.move({ withdraw: true })).ahead).toBeUndefined();
    await ada.move({ word: "medlar" });
    const waiting = await ada.move({ word: "damson", hint: "A plum" });
    expect(waiting).toMatchObject({ status: "waiting", view: null, ahead: { move: { word: "damson" } } });
    await ada.must("room:propose", { game: "hangman", options: { attempts: 3 } });
    ada.close();

    expect((await ben.must("room:watch", { room: code })).ahead).toEqual({});
    const { view } = await ben.must("room:join");
    expect(view).toMatchObject({ phase: "guessing", masked: "______", hint: "A plum", remaining: 3 });
    expect(JSON.stringify(ben.frames)).not.toMatch(/quince|medlar|damson/);
    await ben.move({ guess: "damson" });
    expect((await ben.move({ word: "sloe" })).view).toMatchObject({ phase: "guessing", setter: 1 });
  });

  test("starts no clock while its setter is away", async () => {
    const server = await serve();
    const [ada, ben] = [await connectTo(server), await connectTo(server)];
    const { code } = await ada.must("room:create", { game: "hangman", options: { turnSeconds: 5 } });
    await ada.move({ word: "damson" });
    await ben.must("room:watch", { room: code });
    await walkOff(ada, ben);
    expect(await ben.must("room:join")).toMatchObject({ clockWaits: true, view: { phase: "guessing" } });
  });

  test.each([
    [{ game: "hangman", public: true }, { word: "apple" }],
    [{ game: "hangman" }, { guess: "e" }],
    [{ game: "rps" }, { throw: "rock" }],
  ])("is the only move while waiting: %j refuses %j", async (request, move) => {
    const ada = await connectTo(await serve());
    await ada.must("room:create", request);
    expect(await reasonOf(ada, "room:move", { move })).toBe("not_playing");
  });
});

describe("returning", () => {
  test("finds the score, the matches and the chat, unless someone else has sat between", async () => {
    const { server, ada, ben, code } = await matchOnManualClock(ONE_ROUND);
    await playRound(ada, ben, ["rock", "paper"]);
    const { sitting } = await ada.must("room:chat", { text: "Well played" });
    await ben.must("room:leave");
    await ada.sees((room) => room.leaver);
    await ada.must("room:propose", { game: "rps", options: { target: 2 } });
    expect(await ben.must("room:join")).toMatchObject({
      sitting,
      match: 2,
      tally: [0, 1],
      seats: [{}, { name: "Ben" }],
    });
    expect(await ben.send("room:history")).toMatchObject({ matches: [{ winner: 1 }], chat: [{ seat: 0 }] });

    await ben.must("room:leave");
    const cy = await connectTo(server);
    await cy.must("room:join", { room: code });
    await cy.must("room:leave");
    expect(await ben.must("room:join")).toMatchObject({ sitting: sitting + 2, tally: [0, 0] });
  });

  test("shows where one left off, until one's next command", async () => {
    const { server, ada, ben, code } = await matchOnManualClock();
    await playRound(ada, ben, ["rock", "rock"]);
    await ben.must("room:chat", { text: "Seen" });
    const { turn } = await ada.move({ throw: "rock" });
    await walkOff(ada, ben);
    await ben.move({ throw: "paper" });
    expect((await ben.must("room:chat", { text: "Missed" })).missedSince).toBeUndefined();
    const back = await connectTo(server, { token: ada.token });
    expect((await back.must("room:watch", { room: code })).missedSince).toEqual({
      turn,
      matches: 0,
      chat: 1,
    });
    expect((await back.move({ throw: "rock" })).missedSince).toBeUndefined();
  });

  test("whoever loses a seat is told why, until they sit again or have seen it", async () => {
    const { server, ada, ben, code } = await matchOnManualClock();
    await walkOff(ben, ada);
    await ada.must("room:remove");
    expect(await api(server, ben)).toMatchObject({ rooms: [], lost: [{ code, game: "rps" }] });
    const back = await connectTo(server, { token: ben.token });
    expect((await back.must("room:watch", { room: code })).unseated).toBe(true);
    await back.must("room:join");
    expect((await api(server, ben)).lost).toEqual([]);

    await ada.must("room:remove", { turn: back.room.turn });
    expect((await api(server, ben)).lost).toHaveLength(1);
    await api(server, ben, "DELETE", `/me/lost/${code}`);
    expect((await api(server, ben)).lost).toEqual([]);
  });
});

describe.each(BOTH_STORES)("a room that everyone has left, %s", (_name, start) => {
  test("can be watched for a week, without its chat or the name of a deleted player", async () => {
    const clock = new ManualClock();
    const [one, other] = await start({}, { clock });
    const { ada, ben, code } = await startMatch(one, ONE_ROUND, other);
    await playRound(ada, ben, ["rock", "paper"]);
    await ada.must("room:chat", { text: "Well played" });
    await ada.must("room:leave");
    await ben.must("room:leave");
    clock.advance(7 * DAY_MS - 1);

    const reader = await connectTo(other);
    expect(await reader.send("room:history", { room: code })).toMatchObject({
      room: { closed: true, winner: 1, seats: [{ name: "Ada" }, { name: "Ben" }] },
      rounds: [{ round: { throws: ["rock", "paper"] } }],
      chat: [],
    });
    for (const player of [reader, ben]) expect(await reasonOf(player, "room:join")).toBe("room_closed");
    expect((await api(one, ben)).rooms).toEqual([]);
    await api(one, ada, "DELETE");
    expect((await reader.must("room:watch")).seats).toMatchObject([{ unnamed: 1 }, { name: "Ben" }]);
    clock.advance(1);
    expect(await reasonOf(reader, "room:watch")).toBe("no_such_room");
  });

  test("is deleted if it held the daily word", async () => {
    const [server] = await start();
    const ada = await connectTo(server);
    const options = { daily: new Date().toISOString().slice(0, 10) };
    await ada.must("room:create", { game: "hangman", bot: "normal", options });
    await ada.must("room:resign");
    await ada.must("room:leave");
    expect(await reasonOf(ada, "room:watch")).toBe("no_such_room");
  });
});

test.each([1, 2])("friends' rooms of format %i last 180 days, and can be called off", async (format) => {
  const fixture = packagePath("test", "fixtures", `format-${format}`, "sqlite.json");
  const { recordedAt, rooms } = JSON.parse(readFileSync(fixture, "utf8"));
  const isOfFriends = ({ room }) => !room.public && !room.seats[1]?.bot && !room.turnSeconds;
  const { room, tokens } = rooms.find((each) => isOfFriends(each) && each.room.status === "playing");
  const clock = new ManualClock(recordedAt + 179 * DAY_MS);
  const server = await serve({ dataDir: releasedFolder(format) }, { clock });
  const players = await Promise.all(tokens.map((token) => connectTo(server, { token })));
  // Its stored wake-up time has passed, and the room is saved with a new one.
  await players[0].must("room:watch", { room: room.code });
  await afterWaiting(clock, 0, players[0], ({ version }) => version === room.version + 1);
  const views = await Promise.all(players.map((player) => player.must("room:watch", { room: room.code })));
  expect(views.map(({ callOffInMs }) => callOffInMs)).toContain(0);
  clock.advance(DAY_MS + MINUTE_MS);
  expect(await reasonOf(players[0], "room:watch")).toBe("no_such_room");
});
