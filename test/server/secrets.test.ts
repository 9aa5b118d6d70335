import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/process.ts";
import { connectTo, serve, startMatch, tempFolder } from "../support/server.ts";

test("no word, throw or token is in any frame, page, metric or log before its time, and no token is stored", async () => {
  const dataDir = tempFolder();
  const server = await spawnServer(["--data-dir", dataDir, "--metrics-port", 0]);
  onTestFinished(() => server.stop());
  const words = await startMatch(server, { game: "hangman" });
  const hands = await startMatch(server, { game: "rps" });
  const watcher = await connectTo(server);
  for (const { code } of [words, hands]) await watcher.must("room:watch", { room: code });

  await words.ada.send("room:move", { move: { word: "Zanzibar_" } });
  await words.ada.move({ word: "Zanzibar" });
  await words.ben.sees((room) => room.view.phase === "guessing");
  for (const guess of ["a", "q", "a", "я", "zanzibat"])
    await words.ben.send("room:move", { move: { guess } });
  await hands.ada.move({ throw: "paper" });
  const pages = [(await server.printed(/Metrics are at (\S+)/))[1]];
  for (const { ben, code } of [words, hands]) {
    for (const viewer of [ben, watcher]) await viewer.send("room:history", { room: code });
    if (code === words.code) pages.push(`${server.url}/r/${code}`, `${server.url}/r/${code}/watch`);
  }

  const texts = await Promise.all(pages.map(async (url) => (await fetch(url)).text()));
  const frames = JSON.stringify([words.ben.frames, hands.ben.frames, watcher.frames]);
  const seen = [frames, server.output, ...texts].join("\n");
  expect(frames).toContain("_a____a_");
  expect(seen).not.toMatch(/zanzibar|"paper"/i);
  const stored = readdirSync(dataDir)
    .map((file) => readFileSync(join(dataDir, file), "latin1"))
    .join("");
  expect(stored).toContain("Zanzibar");
  for (const { token } of [words.ada, words.ben, hands.ada, hands.ben, watcher])
    expect(seen + stored).not.toContain(token);
});

test("a player's own token can ask for the spectators' view, and gets nothing more in it", async () => {
  const server = await serve();
  const { ada, code } = await startMatch(server, { game: "hangman" });
  const [projector, stranger] = [await connectTo(server, { token: ada.token }), await connectTo(server)];
  await projector.must("room:watch", { room: code, spectate: true });
  await stranger.must("room:watch", { room: code });
  await ada.must("room:chat", { text: "Psst" });
  await ada.move({ word: "Zanzibar" });
  const views = await Promise.all(
    [projector, stranger].map((viewer) => viewer.sees((room) => room.view.masked)),
  );
  await projector.send("room:history", { spectate: true });
  expect(views[0]).toEqual(views[1]);
  expect(views[0]).toMatchObject({ you: null, spectators: 2 });
  expect(JSON.stringify(projector.frames)).not.toMatch(/Zanzibar|Psst/);
});

test.each([
  ["room:move", { move: { throw: "rock" } }],
  ["room:rematch", {}],
  ["room:resign", {}],
  ["room:claim", {}],
  ["room:call-off", {}],
  ["room:leave", {}],
  ["room:add-bot", { bot: "easy" }],
  ["room:configure", { muted: true }],
  ["room:chat", { text: "Hello" }],
  ["room:suggest", {}],
])("a spectator's %s is refused, and changes nothing", async (name, payload) => {
  const server = await serve();
  const { code } = await startMatch(server);
  const watcher = await connectTo(server);
  const before = await watcher.must("room:watch", { room: code });
  expect((await watcher.send(name, payload)).error.code).toBe("not_seated");
  expect(await watcher.must("room:watch")).toEqual(before);
});
