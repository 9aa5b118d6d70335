import { describe, expect, test } from "vitest";
import { SkippingClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";

test("the lobby lists public rooms live, while a player is there", async () => {
  const server = await serve();
  const [visitor, host, friend] = await Promise.all([1, 2, 3].map(() => connectTo(server)));
  await friend.must("room:create", { game: "rps" });
  expect(await visitor.ask("lobby:watch", {})).toEqual({ ok: true, rooms: [] });

  const { code } = await host.must("room:create", { game: "rps", name: "Ada", public: true });
  const { rooms } = await visitor.hears("lobby:state");
  expect(rooms).toEqual([
    {
      code,
      game: "rps",
      open: true,
      names: ["Ada"],
      summary: "First to 5",
      players: [{ name: "Ada" }],
      options: { target: 5 },
    },
  ]);
  await friend.must("room:join", { room: code });
  await visitor.hears("lobby:state", ({ rooms }) => rooms[0]?.open === false);
  for (const player of [host, friend]) player.close();
  await visitor.hears("lobby:state", ({ rooms }) => rooms.length === 0);
});

test("people who ask to play anyone at once are paired off, and asking again changes nothing", async () => {
  const server = await serve();
  const players = await Promise.all(Array.from({ length: 6 }, () => connectTo(server)));
  const pairAll = () =>
    Promise.all(players.map((player) => player.must("room:pair", { id: "same", game: "rps" })));
  const codes = (await pairAll()).map(({ code }) => code);
  expect(new Set(codes).size).toBe(3);
  expect((await pairAll()).map(({ code, status }) => [code, status])).toEqual(
    codes.map((code) => [code, "playing"]),
  );
});

test("playing anyone passes over another game's room, and a room whose host has gone", async () => {
  const server = await serve();
  const [ghost, other, player] = await Promise.all([1, 2, 3].map(() => connectTo(server)));
  await ghost.must("room:pair", { game: "rps" });
  await ghost.send("room:unwatch");
  await other.must("room:pair", { game: "hangman" });
  expect(await player.must("room:pair", { game: "rps" })).toMatchObject({
    status: "waiting",
    you: 0,
    public: true,
  });
});

test.each([
  ["Zoë", "Zoë"],
  ["Anushka", "Anushka"],
  ["ｓｈ\u200bｉｔ", "Player 1"],
  ["sh1t head", "Player 1"],
  ["visit evil.example", "Player 1"],
  ["555 123 4567", "Player 1"],
])("in public the name %j shows as %j", async (name, shown) => {
  const host = await connectTo(await serve());
  expect((await host.must("room:create", { game: "rps", public: true, name })).seats[0].name).toBe(shown);
});

test.each(["\u200b", "\u3164", "\u2800 \u2060", "\u0301"])(
  "the invisible name %j is no name, in any room",
  async (name) => {
    const host = await connectTo(await serve());
    expect((await host.must("room:create", { game: "rps", name })).seats[0].name).toBe("Player 1");
  },
);

test("in public a rude word is refused as rude, set or guessed, and a word that only holds one is played", async () => {
  const { ada, ben } = await startMatch(await serve(), { game: "hangman", public: true });
  expect((await ada.send("room:move", { move: { word: "Wetback" } })).error.message).toMatch(/could offend/);
  await ada.move({ word: "cockpit" });
  await ben.sees((room) => room.view.phase === "guessing");
  expect((await ben.send("room:move", { move: { guess: "wetback" } })).error.message).toMatch(/could offend/);
  expect((await ben.move({ guess: "cumin" })).view.misses).toEqual(["cumin"]);
});

test("a public room takes no free text", async () => {
  const { ada } = await startMatch(await serve(), { game: "hangman", public: true });
  expect((await ada.send("room:chat", { text: "Hello" })).error.code).toBe("not_allowed");
  for (const word of ["xqzzy", "meet me outside", "apple 5551234", "shit"]) {
    expect((await ada.send("room:move", { move: { word } })).error.code).toBe("not_allowed");
  }
  expect((await ada.move({ word: "Star fruit" })).view.masked).toBe("____ _____");
});

test("in public, a wrong word costs an attempt however it is punctuated", async () => {
  const { ada, ben } = await startMatch(await serve(), { game: "hangman", public: true });
  await ada.move({ word: "house" });
  await ben.sees((room) => room.view.phase === "guessing");
  expect((await ben.move({ guess: "mouse!" })).view).toMatchObject({ remaining: 5, misses: ["mouse"] });
  expect((await ben.move({ guess: "HOUSE!" })).view.last.solved).toBe(true);
});

test("--no-public turns them off", async () => {
  const player = await connectTo(await serve({ public: false }));
  expect((await player.send("room:create", { game: "rps", public: true })).error.code).toBe("not_allowed");
  expect((await player.send("room:pair", { game: "rps" })).error.code).toBe("not_allowed");
});

test("two who wait apart, because one was away, meet when either asks again from their room", async () => {
  const server = await serve();
  const [ada, ben] = await Promise.all([1, 2].map(() => connectTo(server)));
  const { code } = await ada.must("room:pair", { game: "rps" });
  await ada.send("room:unwatch");
  const his = await ben.must("room:pair", { game: "rps" });
  const again = { game: "rps", from: his.code };
  expect(await ben.must("room:pair", again)).toMatchObject({ code: his.code, pairing: true });

  await ada.must("room:watch", { room: code });
  const rooms = await Promise.all([
    ben.must("room:pair", again),
    ada.must("room:pair", { game: "rps", from: code }),
  ]);
  expect(rooms.map(({ status }) => status)).toEqual(["playing", "playing"]);
  expect(rooms[0].code).toBe(rooms[1].code);
  const emptied = rooms[0].code === code ? his.code : code;
  expect((await ada.send("room:pair", { game: "rps", from: emptied })).error.code).toBe("not_found");
});

test("the picture keeps nobody apart", async () => {
  const server = await serve();
  const [ada, ben] = await Promise.all([1, 2].map(() => connectTo(server)));
  const { code } = await ada.must("room:pair", { game: "hangman", options: { picture: "balloons" } });
  expect((await ben.must("room:pair", { game: "hangman", options: {} })).code).toBe(code);
});

test("a solo game is never listed, with its bot or without", async () => {
  const player = await connectTo(await serve());
  await player.must("room:create", { game: "hangman", bot: "easy", public: true, options: { solo: true } });
  expect((await player.ask("lobby:watch", {})).rooms).toEqual([]);
  await player.sees((room) => room.view.phase === "guessing");
  await player.must("room:remove");
  expect((await player.ask("lobby:watch", {})).rooms).toEqual([]);
});

describe("after a claim against a stranger who idles with the page open", () => {
  async function claimed() {
    const clock = new SkippingClock();
    const server = await serve({}, { clock });
    const { ada, ben, code } = await startMatch(server, { game: "rps", public: true });
    await playRound(ada, ben, ["rock", "rock"]);
    await ada.move({ throw: "rock" });
    clock.skip(61_000);
    await ada.must("room:claim");
    return { ada, ben, code };
  }

  test("the claimer can move on to the next stranger, and gives up the seat", async () => {
    const { ada, ben, code } = await claimed();
    const next = await ada.must("room:pair", { game: "rps", from: code });
    expect([next.code === code, next.status]).toEqual([false, "waiting"]);
    await ben.sees((room) => room.seats[0] === null);
  });

  test("the claimer can give the seat to the bot, but the idler cannot", async () => {
    const { ada, ben } = await claimed();
    await ben.sees((room) => room.status === "finished");
    expect((await ben.send("room:remove")).ok).toBe(false);
    await ada.must("room:remove");
    expect((await ada.must("room:add-bot", { bot: "easy" })).status).toBe("playing");
  });
});
