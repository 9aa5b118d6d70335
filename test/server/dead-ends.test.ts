import { describe, expect, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";
import { afterWaiting, matchOnManualClock, walkOff } from "../support/time.ts";

const refusal = async (player, ...request) => (await player.send(...request)).error?.code;

describe("removing", () => {
  test("a host who went before moving can be removed after 30 s, with no result, and may come back", async () => {
    const { clock, server, ada, ben, code } = await matchOnManualClock();
    await walkOff(ada, ben);
    expect(ben.room.removeInMs).toBe(30_000);
    clock.advance(29_999);
    expect(await refusal(ben, "room:remove")).toBe("not_allowed");
    clock.advance(1);
    expect(await ben.must("room:remove")).toMatchObject({
      ending: "abandoned",
      tally: [0, 0],
      host: 1,
      seats: [null, { name: "Ben" }],
      leaver: { name: "Ada", removed: true },
    });
    const back = await connectTo(server, { token: ada.token });
    expect(await back.must("room:join", { room: code })).toMatchObject({ you: 0, status: "playing" });
  });

  test("one who has moved gets as long as for a claim, and after the claim their seat can be freed", async () => {
    const { clock, ada, ben } = await matchOnManualClock({ game: "rps", public: true });
    await ada.move({ throw: "rock" });
    await walkOff(ada, ben);
    expect(ben.room).toMatchObject({ removeInMs: 60_000, claimInMs: 60_000 });
    clock.advance(60_000);
    expect((await ben.must("room:claim")).removeInMs).toBe(0);
    await ben.must("room:remove");
    expect((await ben.must("room:add-bot", { bot: "easy" })).status).toBe("playing");
  });

  test("the host removes a gatecrasher at once, who cannot come back, and a new key shuts the old link", async () => {
    const { server, ada, ben, code } = await matchOnManualClock();
    const { key } = await ada.must("room:configure", { locked: true });
    expect(await refusal(ben, "room:remove")).toBe("not_allowed");
    await ada.must("room:remove");
    expect((await ben.sees((room) => room.you === null)).removed).toBe(true);
    const renewed = await ada.must("room:configure", { newKey: true });
    expect(await refusal(ben, "room:join", { key: renewed.key })).toBe("not_allowed");
    const cy = await connectTo(server);
    expect(await refusal(cy, "room:join", { room: code, key })).toBe("not_allowed");
    await cy.must("room:join", { room: code, key: renewed.key });
  });

  test("the CPU can be removed, but nobody takes its place in a solo game", async () => {
    const server = await serve();
    const [ada, ben] = [await connectTo(server), await connectTo(server)];
    const { code } = await ada.must("room:create", { game: "hangman", bot: "easy", options: { solo: true } });
    await ada.sees((room) => room.view.phase === "guessing");
    expect((await ada.must("room:remove")).seats[1]).toBeNull();
    expect(await refusal(ben, "room:join", { room: code })).toBe("not_allowed");
  });
});

describe("a stranger who idles with the page open", () => {
  test("is warned at 30 s, and loses to a claim at 60 s", async () => {
    const { clock, ada, ben } = await matchOnManualClock({ game: "rps", public: true });
    await playRound(ada, ben, ["rock", "rock"]);
    clock.advance(10_000);
    expect((await ada.move({ throw: "rock" })).claimInMs).toBeUndefined();
    expect((await afterWaiting(clock, 20_000, ben, (room) => room.idleInMs)).idleInMs).toBe(30_000);
    expect((await ada.sees((room) => room.claimInMs)).seats[1].online).toBe(true);
    expect(await refusal(ada, "room:claim")).toBe("not_allowed");
    expect(await refusal(ada, "room:remove")).toBe("not_allowed");
    clock.advance(30_000);
    expect(await ada.must("room:claim")).toMatchObject({ winner: 0, ending: "claimed" });
  });

  test("can only be removed if they never moved, and a move ends the countdown", async () => {
    const { clock, ada, ben } = await matchOnManualClock({ game: "rps", public: true });
    await ada.move({ throw: "rock" });
    clock.advance(60_000);
    expect(await refusal(ada, "room:claim")).toBe("not_allowed");
    expect((await ada.must("room:watch")).removeInMs).toBe(0);
    await ben.move({ throw: "rock" });
    expect((await ada.must("room:watch")).removeInMs).toBeUndefined();
  });

  test("is nobody's business among friends", async () => {
    const { clock, ada, ben } = await matchOnManualClock();
    await ben.move({ throw: "rock" });
    clock.advance(3_600_000);
    expect((await ada.must("room:watch")).idleInMs).toBeUndefined();
    expect(await refusal(ben, "room:remove")).toBe("not_allowed");
  });
});

test("a round's reveal is not taken out of the next turn", async () => {
  const { ada, ben } = await matchOnManualClock({ game: "rps", options: { turnSeconds: 5 } });
  await playRound(ada, ben, ["rock", "paper"]);
  expect(ada.room.turnEndsInMs).toBe(6_000);
});

test("the host can turn the chat off, and on again", async () => {
  const { ada, ben } = await matchOnManualClock();
  expect(await refusal(ben, "room:configure", { chat: false })).toBe("not_allowed");
  await ada.must("room:configure", { chat: false });
  expect((await ada.must("room:configure", { muted: true })).chat).toBe(false);
  expect(await refusal(ben, "room:chat", { text: "Hi" })).toBe("not_allowed");
  await ada.must("room:configure", { chat: true });
  await ben.must("room:chat", { text: "Hi" });
});

test("a glance and a screen follow the room without being counted", async () => {
  const { server, ada, ben, code } = await matchOnManualClock();
  await walkOff(ben, ada);
  const [home, screen] = [
    await connectTo(server, { token: ben.token }),
    await connectTo(server, { token: ada.token }),
  ];
  expect((await home.must("room:watch", { room: code, glance: true })).you).toBe(1);
  await screen.must("room:watch", { room: code, screen: true });
  expect(await ada.move({ throw: "rock" })).toMatchObject({ spectators: 0, seats: [{}, { online: false }] });
  await home.sees((room) => room.view.thrown[0]);
  expect(await screen.sees((room) => room.view.thrown[0])).toMatchObject({ you: null, view: { mine: null } });
});

test("a player is told that their name was replaced, and a leaver keeps theirs", async () => {
  const { ada, ben } = await matchOnManualClock({ game: "rps", public: true });
  expect(await ben.must("room:join", { name: "visit evil.example" })).toMatchObject({
    renamed: true,
    seats: [{}, { name: "Player 2", unnamed: 2 }],
  });
  await ada.must("room:leave");
  expect((await ben.sees((room) => room.ending)).leaver).toEqual({ name: "Ada" });
});

test("playing anyone joins only a room with the options asked for, and none that is to be avoided", async () => {
  const server = await serve();
  const pair = async (request) => (await connectTo(server)).must("room:pair", request);
  const long = await pair({ game: "rps", options: { target: 20, turnSeconds: 15 } });
  expect((await pair({ game: "rps", options: { target: 20 } })).status).toBe("waiting");
  const usual = await pair({ game: "rps", options: {} });
  expect((await pair({ game: "rps", options: {}, avoid: [usual.code] })).status).toBe("waiting");
  expect((await pair({ game: "rps", options: { target: 20, turnSeconds: 15 } })).code).toBe(long.code);

  await pair({ game: "hangman", options: { exact: true } });
  const plain = await pair({ game: "hangman" });
  expect(plain.status).toBe("waiting");
  expect((await pair({ game: "hangman", options: { language: "en" } })).code).toBe(plain.code);
});

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("the first clock waits until both players are there", async () => {
    const clock = new ManualClock();
    const [one, other] = await start({}, { clock });
    const [ada, ben] = [await connectTo(one), await connectTo(other)];
    const { code } = await ada.must("room:create", { game: "rps", options: { turnSeconds: 5 } });
    await ben.must("room:watch", { room: code });
    await walkOff(ada, ben);
    await ben.must("room:join");
    clock.advance(60_000);
    const waiting = await ben.move({ throw: "rock" });
    expect([waiting.clockWaits, waiting.turnEndsInMs]).toEqual([true, undefined]);

    const back = await connectTo(one, { token: ada.token });
    await back.must("room:watch", { room: code });
    for (const player of [back, ben]) {
      expect(await player.sees((room) => !room.clockWaits)).toMatchObject({
        turnEndsInMs: 5_000,
        view: { score: [0, 0] },
      });
    }
  });

  test.each([
    ["a reload carries on with the claim's countdown", 2_000, 38_000],
    ["a visit much later starts it again", 60_000, 60_000],
  ])("%s", async (_what, gapMs, leftMs) => {
    const clock = new ManualClock();
    const [one, other] = await start({}, { clock });
    const { ada, ben, code } = await startMatch(one, { game: "rps", options: { turnSeconds: 600 } });
    await ben.move({ throw: "rock" });
    await walkOff(ben, ada);
    clock.advance(20_000);
    await ada.send("room:unwatch");
    // This follows the note on the same connection to the store.
    await ada.ask("lobby:watch", {});
    clock.advance(gapMs);
    const reloaded = await connectTo(other, { token: ada.token });
    expect((await reloaded.must("room:watch", { room: code })).claimInMs).toBe(leftMs);
  });

  test("a live waiter is found behind any number of newer abandoned rooms", async () => {
    const clock = new ManualClock();
    const [one, other] = await start({ rateScale: 10 }, { clock });
    const [ada, ghost, ben] = [await connectTo(one), await connectTo(one), await connectTo(other)];
    const { code } = await ada.must("room:pair", { game: "rps" });
    clock.advance(1);
    for (let count = 0; count < 110; count++) {
      await ghost.must("room:create", { game: "rps", public: true });
      await ghost.send("room:unwatch");
    }
    await expect
      .poll(async () => (await ben.ask("lobby:watch", {})).rooms.map((room) => room.code))
      .toEqual([code]);
    expect((await ben.must("room:pair", { game: "rps" })).code).toBe(code);
  });
});
