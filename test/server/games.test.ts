import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/registry.ts";
import { coin } from "../support/coin-game.ts";
import { connectTo, playRound, serve, startMatch, tempFolder } from "../support/server.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test("a game that the server has never heard of plays through it, between friends and against its bot", async () => {
  const server = await serve({}, { games: new Map([...GAMES, ["coin", coin]]) });
  const { ada, ben } = await startMatch(server, { game: "coin" });
  await ada.move({ side: "tails" });
  expect((await ben.sees((room) => room.view.isHidden)).view.mine).toBeNull();
  expect(await ben.move({ side: "tails" })).toMatchObject({ status: "finished", winner: 1 });

  await ada.must("room:create", { game: "coin", bot: "normal" });
  await ada.move({ side: "heads" });
  await ada.sees((room) => room.seats[1].bot && room.status === "finished");
  expect((await ada.send("room:history")).rounds).toEqual([
    { match: 1, round: { turn: 2, hidden: "heads" } },
  ]);
});

test("the bot has thrown and sealed before the human, in every round, and accepts a rematch at once", async () => {
  const player = await connectTo(await serve());
  let room = await player.must("room:create", { game: "rps", bot: "normal" });
  while (room.status === "playing") {
    const { turn, view } = room;
    expect(view.thrown).toEqual([false, true]);
    room = await player.move({ throw: "rock" });
    expect(room.view.last.turn).toBe(turn);
    expect(sha256(`${room.view.last.salt}:${room.view.last.throws[1]}`)).toBe(view.seal);
  }
  expect(Math.max(...room.view.score)).toBe(5);
  expect(await player.must("room:rematch")).toMatchObject({
    status: "playing",
    view: { score: [0, 0], last: null },
  });
});

test("solo Hangman goes through the whole list before any word comes again, and counts a streak", async () => {
  const file = join(tempFolder(), "trio.txt");
  const words = ["Ox", "Emu", "Açaí"];
  writeFileSync(file, `${words.join("\n")}\nOX\n`);
  const player = await connectTo(await serve({ words: [file] }));
  await player.must("room:create", { game: "hangman", bot: "normal", options: { solo: true, list: "trio" } });
  const drawn = [];
  for (let match = 1; match <= 6; match++) {
    const { turn, view } = await player.sees((room) => room.view.phase === "guessing");
    const room = await player.move({ guess: words.find((word) => word.length === view.masked.length) });
    expect(room).toMatchObject({ winner: 0, streak: match, view: { last: { turn } } });
    expect(sha256(`${room.view.last.salt}:${room.view.last.word}`)).toBe(view.seal);
    drawn.push(room.view.last.word);
    await player.must("room:rematch");
  }
  expect([drawn.slice(0, 3).sort(), drawn.slice(3).sort()]).toEqual([words.toSorted(), words.toSorted()]);
});

test("against the bot the human guesses first, and then the bot guesses to the end", async () => {
  const player = await connectTo(await serve());
  await player.must("room:create", { game: "hangman", bot: "normal", options: { rounds: 1, attempts: 1 } });
  await player.sees((room) => room.view.phase === "guessing");
  await player.move({ guess: "no such fruit" });
  await player.move({ word: "банан" });
  expect((await player.sees((room) => room.status === "finished")).view.last.word).toBe("банан");
});

test("the history holds the rounds of every match, and the players' chat", async () => {
  const { ada, ben } = await startMatch(await serve(), { game: "rps", options: { target: 1 } });
  await playRound(ada, ben, ["rock", "paper"]);
  await ada.must("room:rematch");
  await ben.must("room:rematch");
  await ada.must("room:chat", { text: " <b>again</b>\u001b[2J\u0000! " });
  await playRound(ada, ben, ["rock", "rock"]);
  expect(await ben.send("room:history")).toMatchObject({
    rounds: [
      { match: 1, round: { winner: 1 } },
      { match: 2, round: { winner: "draw" } },
    ],
    chat: [{ seat: 0, text: "<b>again</b> [2J !" }],
  });
});

test("reactions reach everyone, and the host can mute the spectators'", async () => {
  const server = await serve();
  const { ada, ben, code } = await startMatch(server);
  const watcher = await connectTo(server);
  await watcher.must("room:watch", { room: code });
  await watcher.send("room:react", { reaction: "wow" });
  expect(await ben.hears("room:reaction")).toEqual({ room: code, seat: null, reaction: "wow" });
  await ada.must("room:configure", { muted: true });
  expect((await watcher.send("room:react", { reaction: "wow" })).error.code).toBe("not_allowed");
  await ben.send("room:react", { reaction: "nice" });
  await watcher.hears("room:reaction", ({ seat }) => seat === 1);
});

test("after a match the bot can change level, and leaving it mid-match is a loss at that level", async () => {
  const server = await serve();
  const player = await connectTo(server);
  await player.must("room:create", { game: "rps", bot: "easy" });
  await player.must("room:resign");
  const next = await player.must("room:add-bot", { bot: "hard" });
  expect(next).toMatchObject({ match: 2, sitting: 1, status: "playing", seats: [{}, { bot: "hard" }] });
  await player.must("room:leave");
  const headers = { authorization: `Bearer ${player.token}` };
  const { record } = await (await fetch(`${server.url}/api/me`, { headers })).json();
  expect(record).toEqual({ "rps easy lost": 1, "rps hard lost": 1 });
});
