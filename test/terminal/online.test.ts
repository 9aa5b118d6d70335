import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Server } from "socket.io";
import { expect, it, onTestFinished } from "vitest";
import { playerAt } from "../../client/player.ts";
import { SkippingClock } from "../support/clock.ts";
import { connectTo, serve, startMatch, tempFolder } from "../support/server.ts";
import { listFile, parlour } from "./support.ts";

it("lets two terminals on one computer play each other, while a third watches", async () => {
  const [{ url }, home] = [await serve(), tempFolder()];
  const ada = parlour(["play", "rps", "--server", url, "--friend", "--name", "Ada"], home);
  const [link] = await ada.printed(/http\S+\/r\/\w{6}/);
  const watcher = parlour(["watch", link], home);
  await watcher.printed(/waiting for a second player/);
  const ben = parlour(["join", link], home);
  await ada.printed(/r\/p\/s\): $/);
  ada.type("/say good luck", ..."rrrrrr");
  ben.type(..."rsssss");

  await ben.printed(/Play again/);
  ada.type("y");
  await ben.printed(/Ada would like to play again/);
  expect(await Promise.all([ben.finish(), watcher.finish()])).toEqual([0, 0]);
  await ada.printed(/Player 2 has left the room[\s\S]*Wait for another player/);
  ada.type("q");
  expect(await ada.exited).toBe(0);

  for (const { output } of [ada, ben, watcher]) {
    expect(output.match(/Ada's rock beats Player 2's scissors/g)).toHaveLength(5);
    expect(output).toMatch(/rock - rock - it's a draw\.[\s\S]*ADA WINS!/);
  }
  expect(ben.output).toContain("Ada says: good luck");
  expect(watcher.output).not.toContain("good luck");
  expect(readdirSync(join(home, "parlour", "seats"))).toEqual([]);
});

it("gives a seat back to the same command, but not while its terminal lives", async () => {
  const [server, home] = [await serve(), tempFolder()];
  const ada = await connectTo(server);
  const { code } = await ada.must("room:create", { game: "rps", name: "Ada" });
  const { key } = await ada.must("room:configure", { locked: true });
  const command = ["join", `${server.url}/r/${code}?key=${key}`, "--name", "Ben"];
  const first = parlour(command, home);
  first.type("p");
  await first.printed(/You threw paper/);
  const seats = join(home, "parlour", "seats");
  expect(readdirSync(seats).map((name) => statSync(join(seats, name)).mode & 0o777)).toEqual([0o600]);

  const intruder = parlour(command, home);
  expect(await intruder.exited).toBe(1);
  expect(intruder.output).toContain("Both seats are taken");

  await first.stop("SIGKILL");
  const again = parlour(command, home);
  await again.printed(/You threw paper/);
  await ada.move({ throw: "rock" });
  await again.printed(/Ben's paper beats Ada's rock\nBen score: 1 Ada score: 0/);
  again.type("4");
  expect(await again.exited).toBe(0);
  expect(await ada.sees((room) => room.status === "finished")).toMatchObject({ winner: 0, ending: "left" });
});

it("plays an uploaded list on a server, through a restart of each end", async () => {
  const [server, home] = [await serve(), tempFolder()];
  const command = ["play", "hangman", "--solo", "--server", server.url, "--words", listFile("Otter")];
  const first = parlour(command, home);
  first.type("t");
  await first.printed(/Read 1 word[\s\S]*_ t t _ _/);
  await server.close();
  await first.printed(/connection is lost/);
  first.type("o");
  await serve({ dataDir: server.dataDir, port: Number(new URL(server.url).port) });
  await first.printed(/Connected again[\s\S]*O t t _ _/);
  expect(await first.finish()).toBe(0);
  expect(first.output).toContain("Your seat is kept");

  const again = parlour(command, home);
  again.type("otter");
  expect(await again.finish()).toBe(0);
  expect(again.output).toMatch(/back in your seat[\s\S]*O t t _ _[\s\S]*You solved it[\s\S]*1 seal checked/);
});

it.each(["play", "join"])("%s keeps its seat through a server on the wrong data folder", async (verb) => {
  const [server, home] = [await serve(), tempFolder()];
  const port = Number(new URL(server.url).port);
  const { code } = await (await connectTo(server)).must("room:create", { game: "rps" });
  const command =
    verb === "play" ? ["play", "rps", "--server", server.url] : ["join", `${server.url}/r/${code}`];
  const first = parlour(command, home);
  await first.printed(/Enter rock/);
  await server.close();

  const wrong = await serve({ port });
  await first.printed(/The room has closed/);
  await first.exited;
  const meanwhile = parlour(command, home);
  meanwhile.type("q");
  await meanwhile.finish();
  expect(meanwhile.output).toMatch(verb === "play" ? /against the CPU/ : /No room has that code/);
  await wrong.close();

  await serve({ port, dataDir: server.dataDir });
  const again = parlour(command, home);
  await again.finish();
  expect(again.output).toMatch(verb === "play" ? /back in your seat/ : /Your seat is kept/);
});

it("carries a seat to a server's new address, as after a tunnel restarts", async () => {
  const [server, home] = [await serve(), tempFolder()];
  const { code } = await (await connectTo(server)).must("room:create", { game: "rps" });
  const command = ["join", `${server.url}/r/${code}`];
  await parlour(command, home).finish();
  await server.close();
  const stranded = parlour(command, home);
  const [, was] = await stranded.printed(/--was (\S+)\n/);
  expect(stranded.output).not.toContain("#");

  const moved = await serve({ dataDir: server.dataDir });
  await parlour(["join", `${moved.url}/r/${code}`, "--was", was], home).printed(/Enter rock/);
});

it("is joined to a player by a code once it has asked, plays as them, and can forget them", async () => {
  const [server, home] = [await serve(), tempFolder()];
  const { ada, code } = await startMatch(server, { game: "rps" });
  const phone = playerAt(server.url, { token: ada.token });
  await phone.update({ name: "Adaeze" });
  const link = `${server.url}/join#${(await phone.link()).code}`;
  const answering = async (args, ...lines) => {
    const command = parlour(args, home);
    command.type(...lines);
    await command.finish();
    return command.output;
  };
  expect(await answering(["device", link], "n")).toMatch(/from Adaeze[\s\S]*Nothing has changed/);
  expect(await answering(["device", link], "y")).toContain(
    `parlour join ${server.url}/r/${code} (rps, your move)`,
  );
  expect(await answering(["device", link], "y")).toContain("wrong, used or too old");
  await parlour(["join", `${server.url}/r/${code}`], home).printed(/Enter rock/);
  await answering(["play", "rps", "--server", server.url], "r");
  expect((await phone.get()).rooms.map(({ room }) => room.seats[0].name)).toEqual(["Adaeze", "Adaeze"]);

  const [, other] = /#(\S+)/.exec(await answering(["device", "--link", "--server", server.url]));
  expect(await phone.whose(other)).toMatchObject({ isYou: true });
  await answering(["device", "--forget", "--server", server.url], "y");
  expect(await answering(["device", "--server", server.url])).toContain("no rooms");
  expect((await phone.get()).devices).toHaveLength(1);
});

it.each([
  ["rps --friend --name Ada", '{"game":"rps","name":"Ada","options":{}},null'],
  [
    "--solo --list animals",
    '{"game":"hangman","bot":"normal","options":{"solo":true,"list":"animals"}},null',
  ],
  ["--words mine.txt", '{"game":"hangman","bot":"normal","options":{}},"HOME/mine.txt"'],
])("finds the seat that version 1.0 saved for: play %s", async (flags, order) => {
  const [server, home] = [await serve(), realpathSync(tempFolder())];
  const ada = await connectTo(server);
  const { code } = await ada.must("room:create", { game: "rps" });
  const name = hash("sha256", `["play","${server.url}",[${order.replace("HOME", home)}]]`).slice(0, 24);
  const seats = join(home, "parlour", "seats");
  mkdirSync(seats, { recursive: true });
  writeFileSync(join(seats, `${name}.0`), JSON.stringify({ token: ada.token, code, pending: [] }));
  const game = parlour(["play", ...flags.split(" "), "--server", server.url], home);
  await game.finish();
  expect(game.output).toContain(`You are back in your seat in room ${code}.`);
});

it("warns of a hint that gives the word away, and says what is at stake", async () => {
  const server = await serve();
  const { ada, ben, code } = await startMatch(server, { game: "hangman", options: { rounds: 1 } });
  const game = parlour(["join", `${server.url}/r/${code}#${ada.token}`]);
  game.type("/hint Made of snow", "snowman");
  await game.printed(/Your hint gives part of that away/);
  game.type("snowman");
  await ben.sees((room) => room.view.masked);
  for (const move of [{ guess: "x" }, { guess: "snowman" }, { word: "kiwi" }]) await ben.move(move);
  await game.printed(/Solving it with 6 attempts left wins the match/);
});

it("takes a seat from a private link, and sets a word with a hint", async () => {
  const server = await serve();
  const { ada, ben, code } = await startMatch(server, { game: "hangman" });
  const game = parlour(["join", `${server.url}/r/${code}#${ada.token}`]);
  game.type("/hint Shaggy", "Yak");
  expect((await ben.sees((room) => room.view.masked)).view).toMatchObject({ masked: "___", hint: "Shaggy" });
  await ben.move({ guess: "a" });
  await game.printed(/Ben guessed a: a hit![\s\S]*_ a _/);
  expect(game.output).not.toContain("Yak");
  game.type("/resign");
  await game.printed(/The word was "Yak"\.\nYou resigned\.\n\nBen won the match/);
});

it("gives up on a server that never answers", async () => {
  const silent = createServer(() => {});
  onTestFinished(() => void silent.close());
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const game = parlour(["watch", `127.0.0.1:${silent.address().port}/r/K7QM3X`]);
  expect(await game.exited).toBe(1);
  expect(game.output).toMatch(/^No Parlour server answers.*\n$/);
});

it("warns of a server that breaks its seal, and obeys no escape sequence from it", async () => {
  const honest = await connectTo(await serve());
  const opened = await honest.must("room:create", { game: "rps", bot: "normal" });
  const revealed = await honest.move({ throw: "rock" });
  const { throws } = revealed.view.last;
  throws[1] = throws[1] === "paper" ? "rock" : "paper";

  const http = createServer((_, response) => response.writeHead(404).end()).listen(0, "127.0.0.1");
  const cheat = new Server(http);
  cheat.on("connection", (socket) => {
    socket.on("room:create", (_, reply) => reply({ ok: true, room: opened }));
    socket.on("room:move", (_, reply) => {
      socket.emit("room:reaction", { seat: null, reaction: "\x1b]0;owned\x07\x9b2J\rwow" });
      reply({ ok: true, room: revealed });
    });
  });
  onTestFinished(() => cheat.close());
  await once(http, "listening");

  const game = parlour(["play", "rps", "--server", `http://127.0.0.1:${http.address().port}`]);
  game.type("r");
  expect(await game.finish()).toBe(0);
  expect(game.output).toContain("WARNING: the CPU's throw does not match the seal");
  expect(game.output).not.toContain("Fair play");
  expect(game.output).toContain("owned");
  expect(game.output).not.toMatch(/[^\P{Cc}\n]/u);
});

it("tells a spectator that the room has closed, and not that its players are away", async () => {
  const server = await serve();
  const ada = await connectTo(server);
  const { code } = await ada.must("room:create", { game: "rps", name: "Ada", bot: "easy" });
  const watcher = parlour(["watch", `${server.url}/r/${code}`]);
  await watcher.printed(/watching Ada and CPU/);
  await ada.must("room:leave", { room: code });
  expect(await watcher.exited).toBe(0);
  expect(watcher.output).toMatch(/Ada left the match\.[\s\S]*The room has closed\./);
  expect(watcher.output).not.toContain("is away");
});

it("says that the game will wait once the move passes to a friend who is away", async () => {
  const server = await serve();
  const ada = await connectTo(server);
  const { code } = await ada.must("room:create", { game: "hangman", name: "Ada" });
  const ben = parlour(["join", `${server.url}/r/${code}`]);
  await ben.printed(/against Ada/);
  await ada.sees((room) => room.status === "playing");
  await ada.move({ word: "damson" });
  ada.close();
  await ben.printed(/Ada is away/);
  ben.type("damson", "plum");
  await ben.printed(/You set a word[\s\S]*the game will wait/);
});

it("sets a word ahead, keeps the seat for days, and calls off a match that has stalled", async () => {
  const clock = new SkippingClock();
  const [server, home] = [await serve({}, { clock }), tempFolder()];
  const command = ["play", "hangman", "--server", server.url, "--friend", "--name", "Ada"];
  const ada = parlour(command, home);
  const [, code] = await ada.printed(/\/r\/(\w{6})[\s\S]*Type \/word/);
  ada.type("/word damson");
  await ada.printed(/Your word is set/);
  await ada.finish();

  const ben = await connectTo(server);
  await ben.must("room:join", { room: code, name: "Ben" });
  await ben.move({ guess: "damson" });
  ben.close();
  clock.skip(30 * 24 * 3_600_000);
  const back = parlour(command, home);
  await back.printed(/Ben is away[\s\S]*the game will wait/);
  back.type("/call-off");
  await back.printed(/called off\. Nobody loses/);
  await back.finish();
  await back.printed(/Your seat is kept/);
});
