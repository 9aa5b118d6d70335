import { describe, expect, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { race } from "../support/race-game.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";

async function timedMatch(game, options = { turnSeconds: 10 }) {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  return { clock, server, ...(await startMatch(server, { game, options })) };
}

/** Lets a deadline pass. Due timers are fired again and again, since the scheduler may be between two. */
async function pass(clock, ms, player) {
  const { version } = player.room;
  clock.advance(ms);
  await expect
    .poll(() => {
      if (player.room.version === version) clock.advance(0);
      return player.room.version;
    })
    .toBeGreaterThan(version);
  return player.room;
}

describe("with a turn timer", () => {
  test("a missed throw loses the round, and the first throw does not restart the clock", async () => {
    const { clock, ada } = await timedMatch("rps");
    clock.advance(4_000);
    expect((await ada.move({ throw: "rock" })).turnEndsInMs).toBe(6_000);
    expect(await pass(clock, 6_000, ada)).toMatchObject({
      turnEndsInMs: 10_000,
      view: { score: [1, 0], last: { missed: 1 } },
    });
  });

  test("a word not set is drawn from the list, a guess restarts the clock, and a missed one costs an attempt", async () => {
    const { clock, ben } = await timedMatch("hangman");
    expect((await pass(clock, 10_000, ben)).view).toMatchObject({ phase: "guessing", list: "Fruits" });
    clock.advance(3_000);
    expect(await ben.move({ guess: "no such fruit" })).toMatchObject({
      turnEndsInMs: 10_000,
      view: { remaining: 5 },
    });
    expect((await pass(clock, 10_000, ben)).view.remaining).toBe(4);
  });

  test("players who alternate within a turn each get the whole time", async () => {
    const clock = new ManualClock();
    const server = await serve({}, { clock, games: new Map([["race", race]]) });
    const { ada } = await startMatch(server, { game: "race", options: { turnSeconds: 10 } });
    const { turn } = ada.room;
    clock.advance(4_000);
    expect(await ada.move({ steps: 1 })).toMatchObject({ turn, turnEndsInMs: 10_000 });
  });

  test.each(["rps", "hangman"])("%s stops by itself when nobody moves", async (game) => {
    const { clock, ada } = await timedMatch(game);
    for (let turns = 0; turns < 10 && ada.room.status === "playing"; turns++) await pass(clock, 10_000, ada);
    expect(ada.room).toMatchObject({
      status: "finished",
      ending: "abandoned",
      winner: "draw",
      tally: [0, 0],
    });
    expect(ada.room.turnEndsInMs).toBeUndefined();
  });

  test.each([2_000, 3_600_000])(
    "a restart after %i ms of downtime gives a whole turn before any forfeit",
    async (downMs) => {
      const { clock, server, ada, code } = await timedMatch("rps");
      await ada.move({ throw: "rock" });
      clock.advance(7_000);
      await server.close();
      clock.advance(downMs);
      const again = await connectTo(await serve({ dataDir: server.dataDir }, { clock }), {
        token: ada.token,
      });
      await again.must("room:watch", { room: code });
      const room = await pass(clock, 1_000, again);
      expect(room.view).toMatchObject({ score: [0, 0], mine: "rock" });
      expect(room.turnEndsInMs).toBeGreaterThanOrEqual(9_000);
    },
  );
});

describe("when an opponent stays away", () => {
  async function walkOff(leaver, stayer) {
    leaver.close();
    await expect.poll(async () => (await stayer.must("room:watch")).seats[1].online).toBe(false);
  }

  test.each([
    [{}, 3 * 24 * 3_600_000],
    [{ turnSeconds: 600 }, 60_000],
  ])("with options %j the win can be claimed after %i ms", async (options, waitMs) => {
    const { clock, ada, ben } = await timedMatch("rps", options);
    await playRound(ben, ada, ["rock", "rock"]);
    await ada.move({ throw: "rock" });
    await walkOff(ben, ada);
    expect(ada.room.claimInMs).toBe(waitMs);
    clock.advance(waitMs - 1);
    expect((await ada.send("room:claim")).error.code).toBe("not_allowed");
    clock.advance(1);
    expect(await ada.must("room:claim")).toMatchObject({ winner: 0, ending: "claimed" });
  });

  test("nothing can be claimed from one who never moved", async () => {
    const { clock, ada, ben } = await timedMatch("rps", {});
    await walkOff(ben, ada);
    clock.advance(3_600_000);
    expect((await ada.send("room:claim")).error.code).toBe("not_allowed");
  });

  test("their return ends the countdown", async () => {
    const { clock, server, ada, ben, code } = await timedMatch("rps", { turnSeconds: 600 });
    await ben.move({ throw: "rock" });
    await walkOff(ben, ada);
    clock.advance(100_000);
    await (await connectTo(server, { token: ben.token })).must("room:watch", { room: code });
    expect((await ada.send("room:claim")).error.code).toBe("not_allowed");
    expect((await ada.must("room:watch")).claimInMs).toBeUndefined();
  });
});
