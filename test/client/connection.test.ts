import { once } from "node:events";
import { createServer, connect as dial } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { formatLink, parseLink, sharedOrigin } from "../../client/links.ts";
import { SealChecker } from "../../client/seal-checker.ts";
import { gameNamed } from "../../client/terminal/games/registry.ts";
import { sealOf } from "../../shared/games/seal.ts";
import { reaches, seatBoth, shows } from "../support/connection.ts";
import { connectTo, serve } from "../support/server.ts";
import { open } from "./support.ts";

function keeperOf(text = null) {
  const keeper = { text, load: () => keeper.text, save: (next) => Object.assign(keeper, { text: next }) };
  return keeper;
}

/** A relay that can swallow the server's next bytes and cut the connection, as a bad network does. */
async function relayTo(server) {
  const relay = { losesNextReply: false };
  const listener = createServer((near) => {
    const far = dial(new URL(server.url).port, "127.0.0.1");
    for (const end of [near, far])
      end.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    near.pipe(far);
    far.on("data", (bytes) => {
      if (relay.losesNextReply) near.destroy();
      else near.write(bytes);
      relay.losesNextReply = false;
    });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void listener.close());
  return Object.assign(relay, { url: `http://127.0.0.1:${listener.address().port}` });
}

test("a move whose reply is lost is sent again, and counts once", async () => {
  const relay = await relayTo(await serve());
  const connection = open(relay.url);
  const statuses = new Set();
  await connection.create({ game: "rps", bot: "normal" });
  connection.subscribe(({ status }) => statuses.add(status));
  relay.losesNextReply = true;
  expect(await connection.move({ throw: "rock" })).toMatchObject({
    ok: true,
    room: { logged: { rounds: 1 } },
  });
  expect([...statuses]).toEqual(["online", "offline"]);
});

test("a move made just after the device wakes leaves its player in the room", async () => {
  const { url } = await serve();
  const [ada, ben] = [open(url), open(url)];
  await seatBoth(ada, ben, { game: "rps" });
  const asleep = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  const moved = ada.move({ throw: "rock" });
  asleep.mockRestore();
  expect((await moved).ok).toBe(true);
  expect((await ben.move({ throw: "paper" })).room.seats[0].online).toBe(true);
  await shows(ada, ({ logged }) => logged.rounds === 1);
});

test("a move made while the server is down survives a reload, and lands when it is back", async () => {
  const first = await serve();
  const keeper = keeperOf();
  const before = open(first.url, { keeper });
  await before.create({ game: "rps", bot: "normal" });
  await first.close();
  await reaches(before, ({ status }) => status === "offline");
  const abandoned = before.move({ throw: "paper" });
  before.close();
  expect((await abandoned).error.code).toBe("unavailable");

  const after = open(first.url, { keeper });
  expect(after.state.pending).toMatchObject([{ name: "room:move" }]);
  await serve({ dataDir: first.dataDir, port: Number(new URL(first.url).port) });
  const { room } = await reaches(after, ({ room, pending }) => room && pending.length === 0);
  expect(room).toMatchObject({
    you: 0,
    logged: { rounds: 1 },
    view: { last: { throws: ["paper", expect.anything()] } },
  });
  expect(JSON.parse(keeper.text).pending).toEqual([]);
});

test("a command made before the connection is up is not undone by resuming", async () => {
  const { url } = await serve();
  const keeper = keeperOf();
  const before = open(url, { keeper });
  await before.create({ game: "rps" });
  before.close();
  const after = open(url, { keeper });
  const { room } = await after.create({ game: "hangman" });
  expect((await reaches(after, ({ pending }) => pending.length === 0)).room.code).toBe(room.code);
});

test("a command too long for the server is refused here, and holds up nothing", async () => {
  const connection = open((await serve()).url);
  await connection.create({ game: "rps", bot: "normal" });
  expect((await connection.chat("é".repeat(9_000))).error.code).toBe("invalid");
  expect((await connection.move({ throw: "rock" })).ok).toBe(true);
});

test("closing is reported once", async () => {
  const connection = open((await serve()).url);
  const statuses = [];
  connection.subscribe(({ status }) => statuses.push(status));
  connection.close();
  connection.close();
  expect(statuses).toEqual(["closed"]);
});

test("a command that is told to wait says why, and goes through when it can", async () => {
  const server = await serve({ maxRooms: 1 });
  const other = await connectTo(server);
  await other.must("room:create", { game: "rps" });
  const connection = open(server.url);
  const created = connection.create({ game: "rps" });
  expect((await reaches(connection, ({ delay }) => delay)).delay).toMatch(/all the rooms/);
  expect(connection.state.delayedBy).toMatchObject({ code: "rate_limited", reason: "server_full" });
  await other.must("room:leave");
  expect((await created).ok).toBe(true);
  expect(connection.state.delay).toBeNull();
});

test("a room that must wait for its limit holds up no move, and gives way to a room entered later", async () => {
  const { url } = await serve({ maxRooms: 2 });
  const [connection, friend] = [open(url), open(url)];
  const invite = (await friend.create({ game: "rps" })).room.code;
  await connection.create({ game: "rps", bot: "normal" });
  const created = connection.create({ game: "hangman" });
  expect((await connection.move({ throw: "rock" })).room.logged.rounds).toBe(1);
  expect(connection.state).toMatchObject({ pending: [{ name: "room:create" }], delay: expect.any(String) });
  await connection.join(invite);
  expect((await created).error.code).toBe("rate_limited");
  expect(connection.state).toMatchObject({ pending: [], delay: null, room: { code: invite } });
});

test("a command made before there is a room is invalid", async () => {
  const connection = open((await serve()).url);
  for (const reply of [connection.move({ throw: "rock" }), connection.leave()])
    expect((await reply).error.code).toBe("invalid");
});

test.each([
  ["damaged", keeperOf('{"token":7')],
  ["blocked", { load: () => JSON.parse("{"), save: () => JSON.parse("{") }],
])("storage that is %s still allows play", async (_what, keeper) => {
  expect((await open((await serve()).url, { keeper }).create({ game: "rps" })).ok).toBe(true);
});

test("a room that is deleted, or never was, is reported as gone", async () => {
  const { url } = await serve();
  const [host, watcher, lost] = [open(url), open(url), open(url)];
  await watcher.watch((await host.create({ game: "rps" })).room.code);
  expect(watcher.state.gone).toBe(false);
  await host.leave();
  await reaches(watcher, ({ gone }) => gone);
  await lost.watch("AAAAAA");
  expect(lost.state.gone).toBe(true);
});

test("a reveal is checked against the seal seen earlier, and a changed throw is caught", async () => {
  const player = open((await serve()).url);
  const seals = new SealChecker();
  seals.observe((await player.create({ game: "rps", bot: "normal" })).room);
  const { last } = (await player.move({ throw: "rock" })).room.view;
  const game = gameNamed("rps");
  const { isKept, seal, salt, choice } = seals.check(last, game);
  expect([isKept, choice, sealOf(salt, choice)]).toEqual([true, last.throws[1], seal]);
  const changed = { ...last, throws: ["rock", choice === "paper" ? "rock" : "paper"] };
  expect(seals.check(changed, game).isKept).toBe(false);
  expect(seals.check({ ...last, salt: undefined }, game).isKept).toBe(false);
  expect(new SealChecker().check(last, game)).toBeUndefined();
});

test("a link reads back as it was made", () => {
  const link = {
    origin: "https://games.example.org",
    code: "CDF346",
    watch: false,
    key: "abc",
    token: "t".repeat(21),
  };
  expect(parseLink(formatLink(link))).toEqual(link);
  expect(parseLink("http://localhost:3000/r/cdf346/watch")).toMatchObject({ code: "CDF346", watch: true });
  for (const other of ["CDF346", "http://localhost/r/CDF", "file:///r/CDF346"])
    expect(parseLink(other)).toBeUndefined();
});

test("an invite carries the public address, else the page's own, and never loopback", () => {
  const info = { publicUrl: null, networkUrl: "http://192.0.2.5:3000" };
  expect(sharedOrigin("http://localhost:3000", info)).toBe(info.networkUrl);
  expect(sharedOrigin("https://tunnel.example", info)).toBe("https://tunnel.example");
  expect(sharedOrigin("https://tunnel.example", { ...info, publicUrl: "https://a.example" })).toBe(
    "https://a.example",
  );
  expect(sharedOrigin("http://127.0.0.1:3000", { ...info, networkUrl: null })).toBeNull();
});
