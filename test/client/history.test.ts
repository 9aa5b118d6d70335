import { expect, onTestFinished, test, vi } from "vitest";
import { chatSince, followHistory } from "../../client/history.ts";
import { LIMITS } from "../../server/limits.ts";
import { LOG_LENGTH } from "../../server/store/store.ts";
import { HISTORY_PAGE_BYTES } from "../../shared/protocol/events.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { seatBoth, shows } from "../support/connection.ts";
import { connectTo, serve } from "../support/server.ts";
import { open } from "./support.ts";

async function twoPlayers() {
  const server = await serve({ rateScale: 100 });
  const [ada, ben] = [open(server.url), open(server.url)];
  return { server, ada, ben, code: await seatBoth(ada, ben, { game: "rps" }) };
}

/** Gives a function that tells what the connection has heard of the chat. */
function followChat(connection) {
  let texts = [];
  followHistory(connection, ({ chat }) => {
    texts = chat.map(({ text }) => text);
  });
  return () => texts;
}

test("the history that is gathered live is the history that a latecomer is sent", async () => {
  const { url } = await serve();
  const player = open(url);
  const { room } = await player.create({ game: "rps", bot: "normal", options: { target: 2 } });
  const histories = {};
  followHistory(player, (history) => Object.assign(histories, { live: history }));
  for (let moves = 0; moves < 12; moves++) {
    await (player.state.room.status === "playing" ? player.move({ throw: "rock" }) : player.rematch());
  }
  const late = open(url);
  followHistory(late, (history) => Object.assign(histories, { late: history }));
  await late.watch(room.code);
  await expect.poll(() => histories.late).toEqual(histories.live);
  expect(histories.live.rounds).toHaveLength(player.state.room.logged.rounds);
});

test("the chat leaves an open page when the other player is deleted, and new lines still come", async () => {
  const server = await serve();
  const [ada, ben] = [open(server.url), await connectTo(server)];
  const chat = followChat(ada);
  await ben.must("room:join", { room: (await ada.create({ game: "rps" })).room.code });
  await ben.must("room:chat", { text: "Hello" });
  await expect.poll(chat).toEqual(["Hello"]);
  await fetch(`${server.url}/api/me`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${ben.token}` },
  });
  await expect.poll(chat).toEqual([]);
  await ada.chat("Gone?");
  await expect.poll(chat).toEqual(["Gone?"]);
});

test("new chat is told from old even after the server has dropped the oldest lines", async () => {
  const { url } = await serve({ rateScale: 100 });
  const [ada, ben] = [open(url), open(url)];
  await ben.join((await ada.create({ game: "rps" })).room.code);
  for (let line = 1; line <= LOG_LENGTH + 2; line++) await ben.chat(`line ${line}`);
  const history = await new Promise((resolve) => followHistory(ben, resolve));
  expect(history.chat).toHaveLength(LOG_LENGTH);
  expect(chatSince(history, LOG_LENGTH + 1)).toEqual([{ seat: 1, text: `line ${LOG_LENGTH + 2}` }]);
  expect(chatSince(history, LOG_LENGTH + 2)).toEqual([]);
});

test("a new chat line costs that line alone, and a request with no cursor still gets them all", async () => {
  const { server, ada, ben, code } = await twoPlayers();
  for (const text of ["one", "two"]) await ada.chat(text);
  const heard = followChat(ben);
  await expect.poll(heard).toEqual(["one", "two"]);
  const asked = vi.spyOn(ben, "history");
  await ada.chat("three");
  await expect.poll(heard).toEqual(["one", "two", "three"]);
  expect(asked.mock.settledResults.map(({ value }) => value.chat)).toEqual([[{ seat: 0, text: "three" }]]);

  const released = await (await connectTo(server, { token: ben.token })).ask("room:history", { room: code });
  expect(Object.keys(released).sort()).toEqual(["chat", "matches", "ok", "room", "rounds"]);
  expect(released.chat).toHaveLength(3);
});

test("history that could not be fetched is asked for again, though nothing else happens", async () => {
  const { ada, ben } = await twoPlayers();
  await ada.chat("hello");
  await shows(ben, ({ logged }) => logged.chat === 1);
  vi.spyOn(ben, "history").mockResolvedValueOnce(refuse("server_fault"));
  await expect.poll(followChat(ben), { timeout: 10_000 }).toEqual(["hello"]);
});

test("a history too long for one reply comes in pages, on a connection that stays up", async () => {
  // Only thousands of Hangman guesses would fill the real backlog.
  const { backlogBytes } = LIMITS;
  LIMITS.backlogBytes = backlogBytes / 4;
  onTestFinished(() => void Object.assign(LIMITS, { backlogBytes }));
  const { ada, ben } = await twoPlayers();
  const lines = Array.from({ length: LOG_LENGTH }, (_, line) => `${line} ${"😀".repeat(290)}`);
  for (const line of lines) await ada.chat(line);
  const statuses = new Set();
  ben.subscribe(({ status }) => statuses.add(status));
  const asked = vi.spyOn(ben, "history");

  const { chat } = await ben.history();
  expect(JSON.stringify(chat).length).toBeGreaterThan(LIMITS.backlogBytes);
  expect(chat.map(({ text }) => text)).toEqual(lines);
  for (const { value } of asked.mock.settledResults.slice(1))
    expect(Buffer.byteLength(JSON.stringify(value.chat))).toBeLessThan(HISTORY_PAGE_BYTES * 1.01);
  await expect.poll(followChat(ben), { timeout: 10_000 }).toEqual(lines);
  expect(statuses).not.toContain("offline");
});

test("a cursor from an earlier sitting starts again, and a follower forgets that sitting", async () => {
  const { server, ada, ben, code } = await twoPlayers();
  const heard = followChat(ada);
  await ben.chat("goodbye");
  await expect.poll(heard).toEqual(["goodbye"]);
  const { next } = await ada.history();
  await ben.leave();
  const cleo = open(server.url);
  await cleo.join(code);
  await cleo.chat("hello");
  expect((await ada.history(next)).chat).toEqual([{ seat: 1, text: "hello" }]);
  await expect.poll(heard).toEqual(["hello"]);
});
