import { describe, expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../server/clock.ts";
import { RedisStore } from "../../server/store/redis/store.ts";
import { SkippingClock } from "../support/clock.ts";
import { startCluster } from "../support/cluster.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, playRound, startMatch } from "../support/server.ts";

const crowd = (nodes, size) =>
  Promise.all(Array.from({ length: size }, (_, index) => connectTo(nodes[index % nodes.length])));

describe.skipIf(!REDIS_SERVER)("across nodes", () => {
  test("two players and a spectator follow one match, each seeing only their own part", async () => {
    const { nodes } = await startCluster(3);
    const { ada, ben, code } = await startMatch(
      nodes[0],
      { game: "hangman", options: { rounds: 1 } },
      nodes[1],
    );
    const spectator = await connectTo(nodes[2]);
    await spectator.must("room:watch", { room: code });

    await ada.move({ word: "quokka" });
    for (const viewer of [ben, spectator]) {
      await viewer.sees(({ view }) => view.masked === "______");
      expect(JSON.stringify(viewer.frames)).not.toContain("quokka");
    }
    await ben.move({ guess: "quokka" });
    await ben.move({ word: "yak" });
    await ada.sees(({ view }) => view.masked === "___");
    await ada.move({ guess: "z" });
    await ada.move({ guess: "yak" });
    for (const viewer of [ada, ben, spectator]) {
      const room = await viewer.sees(({ status }) => status === "finished");
      expect(room).toMatchObject({ winner: 1, view: { score: [5, 6] } });
    }
  });

  test("both of two simultaneous throws count", async () => {
    const { nodes } = await startCluster(2);
    const { ada, ben } = await startMatch(nodes[0], { game: "rps", options: { target: 10 } }, nodes[1]);
    for (let round = 1; round <= 10; round++) {
      await Promise.all([ada.move({ throw: "rock" }), ben.move({ throw: "scissors" })]);
      await Promise.all([ada, ben].map((player) => player.sees(({ view }) => view.score[0] === round)));
    }
    expect(ben.room).toMatchObject({ winner: 0, logged: { rounds: 10 } });
  });

  test("exactly one of many takes the last seat", async () => {
    const { nodes } = await startCluster(3);
    const [host, ...guests] = await crowd(nodes, 13);
    const { code } = await host.must("room:create", { game: "rps" });
    const replies = await Promise.all(guests.map((guest) => guest.send("room:join", { room: code })));
    expect(replies.map(({ error }) => error?.code ?? "ok").sort()).toEqual([
      "ok",
      ...Array(11).fill("room_full"),
    ]);
  });

  test("a command sent to every node at once is applied once", async () => {
    const { nodes } = await startCluster(3);
    const tabs = await Promise.all(nodes.map((node) => connectTo(node, { token: "t".repeat(21) })));
    const made = await Promise.all(tabs.map((tab) => tab.must("room:create", { id: "a", game: "rps" })));
    expect(new Set(made.map(({ code }) => code)).size).toBe(1);
    const said = await Promise.all(tabs.map((tab) => tab.must("room:chat", { id: "b", text: "Hello" })));
    expect(said.map(({ version, logged }) => [version, logged.chat])).toEqual(Array(3).fill([2, 1]));
  });

  test("a bot's turn is played once, though every node could play it", async () => {
    // Time stands still, so each of the bot's moves falls due at the same instant as the last.
    const startedAt = Date.now();
    const { nodes } = await startCluster(3, {}, { clock: { ...systemClock(), now: () => startedAt } });
    const [ada, ...spectators] = await crowd(nodes, 3);
    const { code } = await ada.must("room:create", {
      game: "hangman",
      bot: "easy",
      options: { attempts: 1 },
    });
    await Promise.all(spectators.map((spectator) => spectator.must("room:watch", { room: code })));
    await ada.sees(({ view }) => view.phase === "guessing");
    await ada.move({ guess: "zzzz" });
    const { version } = await ada.move({ word: "jazz" });
    for (const viewer of [ada, ...spectators]) {
      const room = await viewer.sees(({ view }) => view.wordsPlayed === 2 && view.phase === "guessing");
      const guesses = new Set([...room.view.last.guessed, ...room.view.last.misses]).size;
      expect(room.version).toBe(version + guesses + 1);
    }
  });

  test("a deadline passes once, and both players see it", async () => {
    const clock = new SkippingClock();
    const { nodes } = await startCluster(2, {}, { clock });
    const { ada, ben } = await startMatch(nodes[0], { game: "rps", options: { turnSeconds: 60 } }, nodes[1]);
    const { version, turnEndsInMs } = await ben.move({ throw: "rock" });
    clock.skip(turnEndsInMs);
    for (const player of [ada, ben]) {
      const room = await player.sees(({ view }) => view.last !== null);
      expect(room).toMatchObject({ version: version + 1, view: { score: [0, 1], last: { missed: 0 } } });
    }
  });

  test("chat and history reach the other player, and reactions reach everyone once", async () => {
    const { nodes } = await startCluster(3);
    const { ada, ben, code } = await startMatch(nodes[0], { game: "rps" }, nodes[1]);
    const spectator = await connectTo(nodes[2]);
    await spectator.must("room:watch", { room: code });
    await playRound(ada, ben, ["rock", "paper"]);
    await ada.must("room:chat", { text: "Again! 🍋" });
    await ben.sees(({ logged }) => logged.chat === 1);
    expect(await ben.send("room:history")).toMatchObject({
      chat: [{ seat: 0, text: "Again! 🍋" }],
      rounds: [{ match: 1, round: { throws: ["rock", "paper"] } }],
    });
    expect((await spectator.send("room:history")).chat).toEqual([]);

    await ada.must("room:react", { reaction: "wow" });
    await spectator.hears("room:reaction");
    await spectator.must("room:react", { reaction: "nice" });
    for (const viewer of [ada, ben, spectator]) {
      await viewer.hears("room:reaction", ({ seat }) => seat === null);
      expect(
        viewer.frames.flatMap(({ name, payload }) => (name === "room:reaction" ? [payload] : [])),
      ).toEqual([
        { room: code, seat: 0, reaction: "wow" },
        { room: code, seat: null, reaction: "nice" },
      ]);
    }
  });

  test("a list uploaded to one node is played on another", async () => {
    const { nodes } = await startCluster(2);
    const response = await fetch(`${nodes[0].url}/api/lists`, { method: "POST", body: "quokka\n" });
    const { list } = await response.json();
    const ada = await connectTo(nodes[1]);
    await ada.must("room:create", { game: "hangman", bot: "normal", options: { solo: true, list } });
    await ada.sees(({ view }) => view.phase === "guessing");
    expect(await ada.move({ guess: "quokka" })).toMatchObject({ winner: 0 });
  });

  test("the public list shows another node's room for as long as its host is there", async () => {
    const { nodes } = await startCluster(2);
    const [host, visitor] = await crowd(nodes, 2);
    await visitor.must("lobby:watch");
    const { code } = await host.must("room:create", { game: "rps", name: "Ada", public: true });
    expect((await visitor.hears("lobby:state")).rooms).toMatchObject([{ code, open: true, names: ["Ada"] }]);
    host.close();
    await visitor.hears("lobby:state", ({ rooms }) => rooms.length === 0);
    expect((await visitor.must("room:pair", { game: "rps" })).code).not.toBe(code);
  });

  test("people who ask to play anyone at the same moment are all paired", async () => {
    const { nodes } = await startCluster(3);
    const players = await crowd(nodes, 30);
    const rooms = await Promise.all(players.map((player) => player.must("room:pair", { game: "rps" })));
    expect(new Set(rooms.map(({ code }) => code)).size).toBe(15);
    await Promise.all(players.map((player) => player.sees(({ status }) => status === "playing")));
  });

  test("a request to play anyone that races its own copy takes one seat", async () => {
    const { nodes } = await startCluster(2);
    for (const host of await crowd(nodes, 2)) await host.must("room:create", { game: "rps", public: true });
    const tabs = await Promise.all(nodes.map((node) => connectTo(node, { token: "t".repeat(21) })));
    const { code } = await tabs[0].must("room:pair", { id: "a", game: "rps" });
    // The copy looks for the original just before that is saved.
    const findAlias = vi.spyOn(RedisStore.prototype, "findAlias").mockResolvedValueOnce(null);
    onTestFinished(() => findAlias.mockRestore());
    const room = await tabs[1].must("room:pair", { id: "a", game: "rps" });
    expect(room).toMatchObject({ code, you: 1, version: 2 });
  });

  test("a room that its last player leaves closes for a spectator elsewhere", async () => {
    const { nodes } = await startCluster(2);
    const [ada, spectator] = await crowd(nodes, 2);
    const { code } = await ada.must("room:create", { game: "rps" });
    await spectator.must("room:watch", { room: code });
    await ada.must("room:leave");
    expect(await spectator.hears("room:closed")).toEqual({ room: code });
  });
});
