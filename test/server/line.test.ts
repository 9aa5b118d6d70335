import { describe, expect, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";
import { afterWaiting, walkOff } from "../support/time.ts";

const RESULT_MS = 6_000;

const refusal = async (player, ...request) => (await player.send(...request)).error?.code;
const names = (people) => people.map((person) => person?.name ?? null);
const order = ({ seats, line }) => [names(seats), names(line)];

/** Ada, the owner, against Ben, with Cy and Di in line. */
async function gathering(start = async (...args) => Array(2).fill(await serve(...args)), request = {}) {
  const clock = new ManualClock();
  const [server, other] = await start({}, { clock });
  const { ada, ben, code } = await startMatch(
    server,
    { game: "rps", options: { target: 1 }, ...request },
    other,
  );
  await ada.must("room:configure", { winnerStays: true });
  const [cy, di] = [await connectTo(other), await connectTo(server)];
  await cy.must("room:queue", { room: code, name: "Cy" });
  await di.must("room:queue", { room: code, name: "Di" });
  const everyone = [ada, ben, cy, di];
  const nextSitting = async (onlooker = ada, waitMs = RESULT_MS) => {
    const { sitting } = await onlooker.must("room:watch");
    const room = await afterWaiting(clock, waitMs, onlooker, (now) => now.sitting > sitting);
    for (const player of everyone) if (player.socket.connected) await player.must("room:watch");
    return room;
  };
  return { clock, server, code, ada, ben, cy, di, nextSitting };
}

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("the loser goes to the back and the next guest sits, until the owner ends it with a podium", async () => {
    const { ada, ben, cy, di, nextSitting } = await gathering(start);
    await playRound(ada, ben, ["rock", "paper"]);
    expect(ada.room.lineMovesInMs).toBe(RESULT_MS);
    expect(await refusal(ben, "room:rematch")).toBe("not_allowed");
    expect(order(await nextSitting())).toEqual([
      ["Cy", "Ben"],
      ["Di", "Ada"],
    ]);
    expect(ada.room).toMatchObject({ you: null, owner: true, status: "playing", tally: [0, 0] });
    expect(await refusal(ben, "room:configure", { muted: true })).toBe("not_allowed");

    await ada.must("room:propose", { game: "hangman" });
    await playRound(cy, ben, ["rock", "paper"]);
    expect(await nextSitting()).toMatchObject({ game: "hangman", view: { setter: 1 } });
    await di.must("room:resign");
    const { podium, standings } = await ada.must("room:finish");
    expect(podium).toBe(true);
    expect(standings.map(({ name, wins }) => [name, wins])).toEqual([
      ["Ben", 3],
      ["Ada", 0],
      ["Cy", 0],
      ["Di", 0],
    ]);
    expect(ada.room.lineMovesInMs).toBeUndefined();
  });

  test("an absent guest is passed over, and keeps their place", async () => {
    const { ada, ben, cy, nextSitting } = await gathering(start);
    await walkOff(cy, ada);
    await playRound(ada, ben, ["paper", "rock"]);
    expect(order(await nextSitting())).toEqual([
      ["Ada", "Di"],
      ["Cy", "Ben"],
    ]);
  });

  test("while paused no clock runs and the line stands, and each then has its whole time", async () => {
    const request = { options: { target: 1, turnSeconds: 5 } };
    const { clock, ada, ben, nextSitting } = await gathering(start, request);
    await ada.move({ throw: "rock" });
    expect(await refusal(ben, "room:configure", { paused: true })).toBe("not_allowed");
    expect((await ada.must("room:configure", { paused: true })).turnEndsInMs).toBeUndefined();
    clock.advance(600_000);
    expect(await ada.must("room:configure", { paused: false })).toMatchObject({
      status: "playing",
      turnEndsInMs: 5_000,
    });
    await ben.move({ throw: "paper" });
    expect((await ada.must("room:configure", { paused: true })).lineMovesInMs).toBeUndefined();
    clock.advance(600_000);
    expect(await ada.must("room:configure", { paused: false })).toMatchObject({
      you: 0,
      lineMovesInMs: RESULT_MS,
    });
    expect(names((await nextSitting()).seats)).toEqual(["Cy", "Ben"]);
  });

  test("once the owner has been away for a minute, seated or not, one of the others can take over", async () => {
    const { clock, server, code, ada, ben, cy, di, nextSitting } = await gathering(start);
    await playRound(ada, ben, ["rock", "paper"]);
    await nextSitting();
    expect(await refusal(di, "room:take-over")).toBe("not_allowed");
    await walkOff(ada, di);
    await expect.poll(async () => (await cy.must("room:watch")).takeOverInMs).toBe(60_000);
    // The line moves on meanwhile, and that does not start the minute again.
    await playRound(cy, ben, ["rock", "paper"]);
    await nextSitting(cy);
    clock.advance(60_000 - RESULT_MS - 1);
    expect(await refusal(cy, "room:take-over")).toBe("not_allowed");
    clock.advance(1);
    const stranger = await connectTo(server);
    expect(await refusal(stranger, "room:take-over", { room: code })).toBe("not_seated");
    const replies = await Promise.all([cy, di].map((guest) => guest.send("room:take-over")));
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
    const { room } = replies.find(({ ok }) => ok);
    expect(room).toMatchObject({ owner: true, ownerId: room.yourId, line: [{ name: "Ada" }, {}] });
  });
});

test("a line that is opened paused seats nobody until the host starts it", async () => {
  const server = await serve();
  const [ada, ben] = [await connectTo(server), await connectTo(server)];
  const { code } = await ada.must("room:create", { game: "rps", name: "Ada" });
  await ada.must("room:configure", { winnerStays: true, paused: true });
  expect(await refusal(ben, "room:join", { room: code })).toBe("room_full");
  expect(await ben.must("room:queue", { room: code })).toMatchObject({ you: null, gathering: true });
  expect((await ada.must("room:propose", { game: "hangman" })).game).toBe("hangman");
  expect(await ada.must("room:configure", { paused: false })).toMatchObject({ status: "playing", line: [] });
});

test("an owner who leaves passes the line to someone who is present", async () => {
  const { ada, ben, cy } = await gathering();
  await walkOff(ben, ada);
  await ada.must("room:leave");
  expect((await cy.must("room:watch")).owner).toBe(true);
});

test("after Finish and a new game the loser gives way, but nobody does for a match that Finish stopped", async () => {
  const { ada, ben, nextSitting } = await gathering();
  await ada.must("room:finish");
  const again = await ada.must("room:propose", { game: "rps", options: { target: 1 } });
  expect([again.status, names(again.seats)]).toEqual(["playing", ["Ada", "Ben"]]);
  await ben.must("room:watch");
  await playRound(ada, ben, ["paper", "rock"]);
  await ada.must("room:finish");
  await ada.must("room:propose", { game: "hangman" });
  expect(await nextSitting()).toMatchObject({ game: "hangman", seats: [{ name: "Ada" }, { name: "Cy" }] });
});

test("a player keeps one row in the standings through leaving, joining again and another name", async () => {
  const { ada, ben, cy, di, clock } = await gathering();
  await playRound(ada, ben, ["rock", "paper"]);
  for (const guest of [cy, di, ben]) await guest.must("room:leave");
  const { yourId, standings, sitting } = await ben.must("room:queue", { name: "Benno" });
  expect(standings[0]).toEqual({ id: yourId, name: "Benno", wins: 1 });
  // Nobody has sat between, so the two keep their score too.
  const seated = await afterWaiting(clock, RESULT_MS, ben, ({ you }) => you !== null);
  expect(seated).toMatchObject({ sitting, match: 2, tally: [0, 1] });
  await ada.sees(({ match }) => match === 2);
  await playRound(ada, ben, ["rock", "paper"]);
  expect(ada.room.standings.map(({ name, wins }) => `${name} ${wins}`)).toEqual(["Benno 2", "Ada 0"]);
});

test("a line checks names, those from before it opened too, and lets their owners choose again", async () => {
  const server = await serve();
  const { ada, ben, code } = await startMatch(server);
  expect((await ben.must("room:join", { name: "sh1t head" })).renamed).toBeUndefined();
  expect(names((await ada.must("room:configure", { winnerStays: true })).seats)).toEqual(["Ada", "Player 2"]);
  const cy = await connectTo(server);
  expect(await cy.must("room:queue", { room: code, name: "evil.com" })).toMatchObject({ renamed: true });
  expect(names((await cy.must("room:queue", { name: "Van Dyke" })).line)).toEqual(["Van Dyke"]);
});

test("after a draw, whoever has sat longer gives way", async () => {
  const request = { game: "hangman", options: { rounds: 1, attempts: 1 } };
  const { ada, ben, nextSitting } = await gathering(undefined, request);
  for (const [setter, guesser] of [
    [ada, ben],
    [ben, ada],
  ]) {
    await setter.must("room:watch");
    await setter.move({ word: "pear" });
    await guesser.must("room:watch");
    await guesser.move({ guess: "z" });
  }
  expect(ada.room.winner).toBe("draw");
  expect(names((await nextSitting()).seats)).toEqual(["Cy", "Ben"]);
});

test("someone who sits and never moves goes to the back after a minute, and nobody wins by it", async () => {
  const { clock, ada, nextSitting } = await gathering();
  await ada.move({ throw: "rock" });
  expect((await afterWaiting(clock, 60_000, ada, (room) => room.ending)).ending).toBe("abandoned");
  const room = await nextSitting();
  expect(order(room)).toEqual([
    ["Ada", "Cy"],
    ["Di", "Ben"],
  ]);
  expect(room.standings.map(({ wins }) => wins)).toEqual([0, 0]);
});

test("a freed seat goes to the line, and the longest there inherits from an owner who leaves", async () => {
  const { server, code, ada, ben, nextSitting } = await gathering();
  await ada.must("room:leave");
  expect(await refusal(await connectTo(server), "room:join", { room: code })).toBe("room_full");
  expect(await nextSitting(ben)).toMatchObject({
    owner: true,
    host: 1,
    seats: [{ name: "Cy" }, { name: "Ben" }],
  });
});

test("the owner alone removes anyone, from the line or a seat, and they cannot queue again", async () => {
  const { ada, ben, cy, di, nextSitting } = await gathering();
  expect(await refusal(di, "room:remove", { guest: cy.room.yourId })).toBe("not_allowed");
  await ada.must("room:remove", { guest: cy.room.yourId });
  expect(await refusal(cy, "room:queue")).toBe("not_allowed");
  await ada.must("room:remove", { guest: (await ben.must("room:watch")).yourId });
  expect(order(await nextSitting())).toEqual([["Ada", "Di"], []]);
});

test("the line and the standings survive a restart, and wait for their guests", async () => {
  const { clock, server, code, ada, ben, cy } = await gathering();
  await playRound(ada, ben, ["paper", "rock"]);
  await server.close();
  clock.advance(3_600_000);
  const again = await serve({ dataDir: server.dataDir }, { clock });
  const [owner, guest] = await Promise.all([ada, cy].map(({ token }) => connectTo(again, { token })));
  const room = await owner.must("room:watch", { room: code });
  expect([order(room), names(room.standings)]).toEqual([
    [
      ["Ada", "Ben"],
      ["Cy", "Di"],
    ],
    ["Ada", "Ben"],
  ]);
  await guest.must("room:watch", { room: code });
  await owner.sees(({ lineMovesInMs }) => lineMovesInMs !== undefined);
  expect(
    names((await afterWaiting(clock, RESULT_MS, owner, ({ sitting }) => sitting > room.sitting)).seats),
  ).toEqual(["Ada", "Cy"]);
});

test("the first guest of a waiting room sits at once, a locked line needs the key, and a line holds 32", async () => {
  const server = await serve();
  const ada = await connectTo(server);
  const { code } = await ada.must("room:create", { game: "rps" });
  const guests = await Promise.all(Array.from({ length: 34 }, () => connectTo(server)));
  expect(await refusal(guests[0], "room:queue", { room: code })).toBe("not_allowed");
  const { key } = await ada.must("room:configure", { winnerStays: true, locked: true });
  expect(await refusal(guests[0], "room:queue", { room: code })).toBe("not_allowed");
  const outcomes = [];
  for (const guest of guests) outcomes.push(await guest.send("room:queue", { id: "first", room: code, key }));
  expect(outcomes[0].room).toMatchObject({ you: 1, status: "playing" });
  expect(outcomes.at(-2).room.line).toHaveLength(32);
  expect(outcomes.at(-1).error.code).toBe("room_full");
  const { version } = await ada.must("room:watch");
  expect((await guests[1].must("room:queue", { id: "first", key })).version).toBe(version);
});

test("a room lasts while anyone is in line", async () => {
  const { server, code, ada, ben, cy, di } = await gathering();
  await walkOff(di, ada);
  for (const player of [cy, ben, ada]) await player.must("room:leave");
  const back = await connectTo(server, { token: di.token });
  expect(await back.must("room:watch", { room: code })).toMatchObject({ owner: true, seats: [null, null] });
  expect(await back.must("room:leave")).toMatchObject({ closed: true, podium: true });
});

test("the standings say who was removed, so that a page can leave their name off", async () => {
  const { ada, ben } = await gathering();
  await playRound(ada, ben, ["rock", "paper"]);
  const { standings } = await ada.must("room:remove", { guest: ada.room.seats[1].id });
  expect(standings.map(({ name, wins, removed }) => [name, wins, removed])).toEqual([
    ["Ben", 1, true],
    ["Ada", 0, undefined],
  ]);
});

test("a guest takes the free seat before the bot's, and the bot is never the host", async () => {
  const { clock, server, code, ada, ben, cy, di } = await gathering();
  for (const player of [cy, di, ada]) await player.must("room:leave");
  await ben.must("room:add-bot", { bot: "easy" });
  await cy.must("room:queue", { room: code, name: "Cy" });
  await walkOff(cy, ben);
  await ben.must("room:leave");
  await di.must("room:queue", { room: code, name: "Di" });
  const room = await afterWaiting(clock, RESULT_MS, di, ({ you }) => you !== null);
  expect(room).toMatchObject({ status: "playing", seats: [{ bot: "easy" }, { name: "Di" }] });
  const owner = await connectTo(server, { token: cy.token });
  expect(await owner.must("room:configure", { room: code, winnerStays: false })).toMatchObject({ host: 1 });
});

test("a room still opens after its game has changed while only the bot was seated", async () => {
  const { server, code, ada, ben, cy, di } = await gathering();
  for (const player of [cy, di, ben]) await player.must("room:leave");
  await ada.must("room:add-bot", { bot: "hard" });
  await cy.must("room:queue", { room: code, name: "Cy" });
  await ada.must("room:leave");
  for (const player of [ada, ben, cy, di]) await player.ask("room:unwatch", { room: code });
  // With no follower the room is closed, and so each request reads it from the store.
  await cy.must("room:propose", { turn: ada.room.turn, game: "hangman" });
  const newcomer = await connectTo(server);
  expect(await newcomer.must("room:join", { room: code })).toMatchObject({
    game: "hangman",
    status: "playing",
  });
});

describe("a game that is proposed while a seat is free is played by its own rules", () => {
  const expectHangman = async (server, code, everyone) => {
    for (const player of everyone) await player.ask("room:unwatch", { room: code });
    // With no follower the room is closed, and so it is read from the store.
    expect(await (await connectTo(server)).must("room:watch", { room: code })).toMatchObject({
      game: "hangman",
      view: { phase: "setting" },
    });
  };

  test("after a finished evening", async () => {
    const { clock, server, code, ada, ben, cy, di } = await gathering();
    await ada.must("room:finish");
    await ben.must("room:leave");
    await ada.must("room:watch");
    await ada.must("room:propose", { game: "hangman" });
    await afterWaiting(clock, RESULT_MS, ada, (room) => room.status === "playing");
    await expectHangman(server, code, [ada, ben, cy, di]);
  });

  test("after both players have left", async () => {
    const { server, code, ada, ben, cy, di } = await gathering();
    for (const player of [ada, ben]) await player.must("room:leave");
    await cy.must("room:watch");
    await cy.must("room:propose", { game: "hangman" });
    await cy.must("room:join");
    await expectHangman(server, code, [ada, ben, cy, di]);
  });
});

test("a guest who finds both seats empty does not get the chat of those who left", async () => {
  const { clock, ada, ben, cy, di } = await gathering();
  await di.must("room:leave");
  await ada.must("room:chat", { text: "Between us" });
  await ada.must("room:leave");
  await ben.must("room:leave");
  await cy.must("room:watch");
  await afterWaiting(clock, RESULT_MS, cy, (room) => room.you !== null);
  expect((await cy.send("room:history")).chat).toEqual([]);
});

test("no claim falls due in a pause", async () => {
  const { ada, ben, clock } = await gathering();
  await playRound(ada, ben, ["rock", "rock"]);
  await ben.move({ throw: "rock" });
  await ada.must("room:configure", { paused: true });
  clock.advance(4 * 24 * 3_600_000);
  expect(await refusal(ben, "room:claim")).toBe("not_allowed");
});
