import { expect, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";

test("of many who take the last seat at once, exactly one sits and the rest can watch", async () => {
  const server = await serve();
  const [host, ...crowd] = await Promise.all(Array.from({ length: 21 }, () => connectTo(server)));
  const { code } = await host.must("room:create", { game: "rps" });
  const replies = await Promise.all(crowd.map((player) => player.send("room:join", { room: code })));
  expect(replies.map((reply) => reply.error?.code ?? "ok").sort()).toEqual([
    "ok",
    ...Array(19).fill("room_full"),
  ]);
  await Promise.all(crowd.map((player) => player.must("room:watch", { room: code })));
  await host.sees((room) => room.spectators === 19);
});

test("two throws at the same instant both count", async () => {
  const { ada, ben } = await startMatch(await serve());
  await Promise.all([ada.move({ throw: "rock" }), ben.move({ throw: "paper" })]);
  expect((await ada.sees((room) => room.view.last)).view.score).toEqual([0, 1]);
});

test("a double tap does not enter the next round", async () => {
  const { ada, ben } = await startMatch(await serve());
  await ben.move({ throw: "paper" });
  const taps = await Promise.all([1, 2].map(() => ada.send("room:move", { move: { throw: "rock" } })));
  expect(taps.map((reply) => reply.error?.code)).toEqual([undefined, "stale_turn"]);
  expect((await ada.must("room:watch")).view.thrown).toEqual([false, false]);
});

test("a rematch asked for twice by both at once is one new match, with the setter swapped", async () => {
  const { ada, ben } = await startMatch(await serve(), { game: "hangman" });
  const { turn } = await ada.must("room:resign");
  await Promise.all([ada, ada, ben, ben].map((player) => player.send("room:rematch", { turn })));
  const room = await ada.must("room:watch");
  expect(room).toMatchObject({
    status: "playing",
    match: 2,
    turn: turn + 1,
    tally: [0, 1],
    view: { setter: 1 },
  });
});

test("a rematch offered twice by one player is still only an offer", async () => {
  const { ada } = await startMatch(await serve());
  const { turn } = await ada.must("room:resign");
  await ada.must("room:rematch");
  expect(await ada.must("room:rematch")).toMatchObject({ status: "finished", rematch: 0, turn });
});

test("each of a player's last eight commands, sent again, is answered ok and changes nothing", async () => {
  const { ada, ben, code } = await startMatch(await serve({}, { clock: new ManualClock() }), {
    game: "rps",
    options: { target: 20 },
  });
  const sent = [];
  for (let round = 0; round < 8; round++) {
    sent.push({ id: `move-${round}`, room: code, turn: ben.room.turn, move: { throw: "rock" } });
    await ada.ask("room:move", sent.at(-1));
    await ben.move({ throw: "scissors" });
  }
  const room = await ada.must("room:watch");
  for (const command of sent) expect(await ada.ask("room:move", command)).toEqual({ ok: true, room });
  expect((await ben.ask("room:move", sent[0])).error.code).toBe("stale_turn");
});

test("a create sent again gives the same room, however many commands later", async () => {
  const server = await serve();
  const [first, second] = [
    await connectTo(server, { token: "t".repeat(21) }),
    await connectTo(server, { token: "t".repeat(21) }),
  ];
  const create = { id: "once", game: "rps", bot: "normal", options: { target: 99 } };
  const [one, other] = await Promise.all([
    first.ask("room:create", create),
    second.ask("room:create", create),
  ]);
  expect(other.room.code).toBe(one.room.code);
  for (let round = 0; round < 12; round++) await first.move({ throw: "rock" });
  expect((await second.ask("room:create", create)).room).toEqual(first.room);
});

test("a join or a leave sent again after leaving takes no seat", async () => {
  const server = await serve();
  const [host, guest] = [await connectTo(server), await connectTo(server)];
  const { code } = await host.must("room:create", { game: "rps" });
  await guest.must("room:join", { id: "in", room: code });
  const left = await guest.must("room:leave", { id: "out" });
  expect(await guest.must("room:leave", { id: "out" })).toEqual(left);
  expect(await guest.must("room:join", { id: "in" })).toEqual(left);
});

test("a socket gets every version, in order", async () => {
  const server = await serve();
  const { ada, ben, code } = await startMatch(server);
  const watcher = await connectTo(server);
  await watcher.must("room:watch", { room: code });
  for (let round = 0; round < 5; round++) await playRound(ada, ben, ["rock", "scissors"]);
  await watcher.sees((room) => room.winner === 0);
  for (const { frames } of [ada, ben, watcher]) {
    const versions = frames.map(({ payload }) => payload.version ?? payload.room.version);
    expect(versions).toEqual(versions.toSorted((one, other) => one - other));
    expect([...new Set(versions)].filter((version) => version >= 2)).toEqual([
      2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
    ]);
  }
});
