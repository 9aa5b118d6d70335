import { expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/process.ts";
import { connectTo, tempFolder } from "../support/server.ts";

/** Prints a line for each thread that starts, and for each dictionary file that any thread reads. */
const SPY = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  import { basename } from "node:path";
  import threads from "node:worker_threads";
  const { readFileSync } = fs;
  fs.readFileSync = (file, ...rest) => {
    if (String(file).endsWith(".br")) fs.writeSync(1, "[" + (threads.isMainThread ? "main " : "thread ") + basename(file) + "]\\n");
    return readFileSync(file, ...rest);
  };
  syncBuiltinESMExports();
  process.on("worker", () => fs.writeSync(1, "[thread starts]\\n"));`;

async function spiedServer() {
  const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(SPY)}` };
  const server = await spawnServer(["--data-dir", tempFolder(), "--bot-delay", "0"], { env });
  onTestFinished(() => server.stop());
  return server;
}

const eventsOf = (server) => server.output.match(/(?<=^\[)(main|thread) .*(?=]$)/gm) ?? [];

/** Loses the bot's word, and has the bot solve one. */
async function playBot(server, bot, language, word) {
  const player = await connectTo(server);
  await player.must("room:create", { game: "hangman", bot, options: { language, rounds: 1, attempts: 12 } });
  await player.sees((room) => room.view.phase === "guessing");
  while (player.room.view.phase === "guessing")
    await player.move({ guess: player.room.view.keys.at(-1).repeat(2 + player.room.view.remaining) });
  await player.move({ word });
  await player.sees((room) => room.status === "finished");
}

test("a dictionary is read only when it is used, once, and one thread guesses in every language", async () => {
  const server = await spiedServer();
  const host = await connectTo(server);
  await host.must("room:create", { game: "hangman", options: { language: "fr" } });

  await playBot(server, "easy", "es", "casa");
  await playBot(server, "hard", "de", "Haus");
  await playBot(server, "hard", "de", "Maus");
  await playBot(server, "hard", "en", "house");
  await server.printed(/en-spelling/);
  expect(eventsOf(server)).toEqual([
    "main es-words.br",
    "main de-words.br",
    "thread starts",
    "thread de-spelling.br",
    "main en-words.br",
    "thread en-spelling.br",
  ]);
});
