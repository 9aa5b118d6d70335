import { onTestFinished } from "vitest";
import { startServer } from "../../server/start.ts";
import { Player } from "./player.ts";
import { makeFolder } from "./process.ts";

// For Vitest: whatever these start is stopped when the test ends.

export function tempFolder() {
  const { path, remove } = makeFolder();
  onTestFinished(remove);
  return path;
}

/** A real server in this process, with real SQLite and a spare port. */
export async function serve(options = {}, overrides = {}) {
  const dataDir = options.dataDir ?? tempFolder();
  const server = await startServer(
    { port: 0, botDelay: 0, logLevel: "silent", ...options, dataDir },
    overrides,
  );
  onTestFinished(() => server.close());
  return { ...server, dataDir };
}

export async function connectTo({ url }, options) {
  const player = await Player.connect(url, options);
  onTestFinished(() => player.close());
  return player;
}

/** Ada and Ben in a match that has just started. Ben connects to `second`, if there are two nodes. */
export async function startMatch(server, request = { game: "rps" }, second = server) {
  const [ada, ben] = await Promise.all([connectTo(server), connectTo(second)]);
  const { code } = await ada.must("room:create", { name: "Ada", ...request });
  await ben.must("room:join", { room: code, name: "Ben" });
  await ada.sees((room) => room.status === "playing");
  return { ada, ben, code };
}

/** Both throw, and both see the reveal. */
export async function playRound(first, second, throws) {
  await first.move({ throw: throws[0] });
  const { turn } = await second.move({ throw: throws[1] });
  await first.sees((room) => room.turn === turn);
}
