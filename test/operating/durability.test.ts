import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { launch, PARLOUR, spawnServer } from "../support/process.ts";
import { connectTo, playRound, serve, startMatch, tempFolder } from "../support/server.ts";

async function spawnOn(dataDir, ...flags) {
  const server = await spawnServer(["--data-dir", dataDir, "--rate-scale", 1_000, ...flags]);
  onTestFinished(() => server.stop());
  return server;
}

/** Players who throw flat out until their connection ends. */
async function startCrowd(server, size) {
  const crowd = await Promise.all(
    Array.from({ length: size }, async () => {
      const player = await connectTo(server);
      await player.must("room:create", { game: "rps", bot: "normal", options: { target: 99 } });
      return { player, confirmed: 0, last: undefined };
    }),
  );
  const playing = crowd.map(async (seat) => {
    const { player } = seat;
    while (player.socket.connected && player.room.status === "playing") {
      seat.last = {
        id: `throw-${seat.confirmed}`,
        room: player.room.code,
        turn: player.room.turn,
        move: { throw: "rock" },
      };
      const reply = await player.ask("room:move", seat.last).catch(() => undefined);
      if (!reply?.ok) return;
      seat.confirmed++;
      seat.last = undefined;
    }
  });
  await Promise.all(crowd.map(({ player }) => player.sees((room) => room.turn > 10)));
  return { crowd, ended: Promise.all(playing) };
}

test.each(["SIGKILL", "SIGTERM"])(
  "after %s during play, every confirmed move is there, once",
  async (signal) => {
    const dataDir = tempFolder();
    const first = await spawnOn(dataDir);
    const { crowd, ended } = await startCrowd(first, 20);
    expect(await first.stop(signal)).toBe(signal === "SIGTERM" ? 0 : null);
    await ended;

    const second = await spawnOn(dataDir);
    for (const { player, confirmed, last } of crowd) {
      const again = await connectTo(second, { token: player.token });
      const { logged } = await again.must("room:watch", { room: player.room.code });
      // A kill may fall between a commit and its reply. A clean stop answers all that it took.
      expect(logged.rounds - confirmed).toBeOneOf(signal === "SIGKILL" ? [0, 1] : [0]);
      if (last) await again.must("room:move", last);
      const turns = (await again.send("room:history")).rounds.map(({ round }) => round.turn);
      expect(turns).toEqual(Array.from({ length: confirmed + (last ? 1 : 0) }, (_, index) => index + 1));
    }
  },
);

test("a bot whose turn a kill interrupts moves once after the restart", async () => {
  const dataDir = tempFolder();
  const first = await spawnOn(dataDir, "--bot-delay", 1_500);
  const player = await connectTo(first);
  const { code, version } = await player.must("room:create", { game: "hangman", bot: "normal" });
  await first.stop();
  const again = await connectTo(await spawnOn(dataDir), { token: player.token });
  await again.must("room:watch", { room: code });
  expect((await again.sees((room) => room.view.phase === "guessing")).version).toBe(version + 1);
});

test("SIGTERM is not held up by a request that never ends", async () => {
  const server = await spawnOn(tempFolder());
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  socket.write("POST /api/lists HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\nExpect: 100-continue\r\n\r\n");
  await once(socket, "data");
  expect(await server.stop("SIGTERM")).toBe(0);
  expect(server.output).toContain("Stopped");
});

test.skipIf(process.platform === "win32")(
  "when no more can be written, a move is refused and nothing is damaged",
  async () => {
    const dataDir = tempFolder();
    const serveFlags = [PARLOUR, "serve", "--port", "0", "--rate-scale", "100", "--data-dir", dataDir];
    const cramped = launch("sh", ["-c", 'ulimit -f 800; exec "$@"', "sh", process.execPath, ...serveFlags]);
    onTestFinished(() => cramped.stop());
    const [url] = await cramped.printed(/http:[/\d.:]+(?=\n)/);
    const { ada, code } = await startMatch({ url });
    let reply = { ok: true };
    while (reply.ok) reply = await ada.send("room:chat", { text: "x".repeat(300) });
    const { version, logged } = ada.room;
    expect(reply.error.code).toBe("unavailable");
    expect((await fetch(`${url}/readyz`)).status).toBe(503);
    expect(await ada.must("room:watch")).toMatchObject({ version });
    await cramped.stop();

    const again = await connectTo(await serve({ dataDir }), { token: ada.token });
    expect((await again.send("room:history", { room: code })).chat).toHaveLength(logged.chat);
    expect((await again.move({ throw: "rock" })).version).toBe(version + 1);
  },
);

test("rooms that cannot be read affect no other, even when their wake-up times have come", async () => {
  const first = await serve();
  const player = await connectTo(first);
  const codes = [];
  for (let count = 0; count < 40; count++)
    codes.push((await player.must("room:create", { game: "rps" })).code);
  await first.close();
  const db = new Database(join(first.dataDir, "parlour.db"));
  db.exec(
    `UPDATE rooms SET wake_at = 1, document = iif(rowid % 2, '{"secret', replace(document, '"target":5', '"target":"x"'))`,
  );
  db.close();

  const again = await connectTo(await serve({ dataDir: first.dataDir }));
  for (const room of codes.slice(0, 2))
    expect((await again.send("room:watch", { room })).error.message).toMatch(/damaged/);
  await again.must("room:create", { game: "hangman", bot: "normal" });
  await again.sees((room) => room.view.phase === "guessing");
});

test("a backup taken during play restores, and never overwrites another", async () => {
  const [dataDir, copy] = [tempFolder(), join(tempFolder(), "copy")];
  const server = await spawnOn(dataDir);
  const { ada, ben, code } = await startMatch(server);
  await playRound(ada, ben, ["rock", "scissors"]);
  await startCrowd(server, 2);
  const backUp = () => launch(process.execPath, [PARLOUR, "backup", copy, "--data-dir", dataDir]).exited;
  expect(await backUp()).toBe(0);
  await playRound(ada, ben, ["rock", "scissors"]);
  expect(await backUp()).toBe(1);

  const restored = await connectTo(await serve({ dataDir: copy }), { token: ada.token });
  expect(await restored.must("room:watch", { room: code })).toMatchObject({
    you: 0,
    view: { score: [1, 0] },
  });
  await restored.move({ throw: "paper" });
});
