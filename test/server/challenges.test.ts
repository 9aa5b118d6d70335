import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { challengesAt } from "../../client/challenges.ts";
import { CHALLENGE_LIFE_MS } from "../../server/hangman/series/challenges.ts";
import { CHALLENGE_LIMITS } from "../../shared/games/hangman/series/challenges.ts";
import { DAY_MS } from "../../shared/time.ts";
import { SkippingClock } from "../support/clock.ts";
import { spawnNode, tempRedis } from "../support/cluster.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";

// Each has a length of its own, so a test can tell which is in play.
const WORDS = ["lava", "magma", "crater", "volcano"];

const entriesOf = (words) => words.map((word) => ({ word }));
const manyWords = (count) => Array.from({ length: count }, (_, index) => ({ word: `word ${index}` }));
const wordIn = ({ view }, words = WORDS) => words.find((word) => word.length === view.masked.length);

async function make({ url }, more = {}) {
  const owned = await challengesAt(url).create({ title: "Week 3", words: entriesOf(WORDS), ...more });
  expect(owned).toMatchObject({ ok: true });
  return owned;
}

async function begin(server, { code }, name = "Ada", token = undefined) {
  const player = await connectTo(server, { token });
  await player.must("room:create", { game: "hangman", challenge: code, name });
  return player;
}

async function solve(player, words) {
  const word = wordIn(player.room, words);
  await player.move({ guess: word });
  return word;
}

const playersOf = async ({ url }, owned) => (await challengesAt(url).results(owned)).players;
const reasonOf = async (reply) => (await reply).error?.reason;

describe.each(BOTH_STORES)("a challenge %s", (_, start) => {
  test("gives each word once, with its options, and reports back", async () => {
    const [one, two] = await start();
    const options = { attempts: 3, language: "es", exact: true, picture: "balloons", turnSeconds: 120 };
    const owned = await make(one, { options });
    expect(await challengesAt(two.url).get(owned.code.toLowerCase())).toEqual({
      ok: true,
      title: "Week 3",
      total: 4,
      options,
    });
    const ada = await connectTo(two);
    const request = { game: "hangman", challenge: owned.code, name: "Ada", options: { attempts: 12 } };
    expect(await ada.must("room:create", request)).toMatchObject({ options, view: { remaining: 3 } });

    const order = [];
    for (const done of [0, 1, 2, 3]) {
      if (done > 0) await ada.must("room:rematch");
      expect(ada.room.challenge).toEqual({ title: "Week 3", done, total: 4, pickUp: expect.any(String) });
      await ada.move({ guess: "z" });
      for (const word of WORDS) expect(JSON.stringify(ada.frames).includes(word)).toBe(order.includes(word));
      order.push(wordIn(ada.room));
      if (done === 3) for (const guess of ["x", "no idea"]) await ada.move({ guess });
      else await solve(ada);
    }
    expect(order.toSorted()).toEqual(WORDS.toSorted());
    expect(ada.room).toMatchObject({ challenge: { done: 4 }, view: { wordsSolved: 3 } });
    for (const name of ["room:rematch", "room:suggest", "room:propose", "room:remove"])
      expect((await ada.send(name, { game: "rps" })).error.code, name).toBe("not_allowed");

    const words = order.map((word, index) =>
      index < 3
        ? { word, solved: true, misses: ["z"] }
        : { word, solved: false, misses: ["z", "x", "no idea"] },
    );
    const [run, text] = [{ name: "Ada", pickUp: ada.room.challenge.pickUp, words }, expect.any(String)];
    expect(await playersOf(one, owned)).toEqual([{ ...run, id: text, startedAt: text, finishedAt: text }]);
    expect((await challengesAt(one.url).get(owned.code, ada.token)).run).toEqual(run);
  });

  test("has one room for a token, and counts a word that is left or resigned as unsolved", async () => {
    const nodes = await start();
    const owned = await make(nodes[0], { words: entriesOf(WORDS.slice(0, 2)) });
    const token = "a".repeat(21);
    const [ada, tab] = await Promise.all(nodes.map((node) => begin(node, owned, "Ada", token)));
    expect(tab.room.code).toBe(ada.room.code);
    const first = wordIn(ada.room);
    await ada.must("room:leave");

    const again = await begin(nodes[1], owned, "Someone else", token);
    const second = wordIn(again.room);
    expect([again.room.challenge.done, again.room.seats[0].name]).toEqual([1, "Ada"]);
    await again.must("room:resign");
    await again.must("room:leave");
    expect(await reasonOf(again.send("room:create", { game: "hangman", challenge: owned.code }))).toBe(
      "challenge_finished",
    );
    expect(await playersOf(nodes[0], owned)).toMatchObject([
      { name: "Ada", words: [first, second].map((word) => ({ word, solved: false, gaveUp: true })) },
    ]);
    expect(second).not.toBe(first);
  });

  test("finds nothing to correct in a room that has only been read again from the store", async () => {
    const [server] = await start();
    const owned = await make(server, { options: { turnSeconds: 5 } });
    const ada = await begin(server, owned);
    const { code, version } = ada.room;
    await ada.ask("room:unwatch", { room: code });
    expect(await ada.must("room:create", { game: "hangman", challenge: owned.code })).toMatchObject({
      version,
    });
  });

  test("is resumed after its room has expired, and is kept for its stated time after that", async () => {
    const clock = new SkippingClock();
    const [one, two] = await start({}, { clock });
    const owned = await make(one);
    const ada = await begin(one, owned);
    const played = await solve(ada);
    ada.close();
    clock.skip(CHALLENGE_LIFE_MS - DAY_MS);

    const back = await begin(two, owned, "Ada", ada.token);
    expect(back.room.code).not.toBe(ada.room.code);
    expect(back.room.challenge.done).toBe(1);
    expect(await solve(back)).not.toBe(played);
    const idle = await make(one);
    clock.skip(DAY_MS);
    await back.must("room:rematch");
    await solve(back);
    clock.skip(CHALLENGE_LIFE_MS - DAY_MS / 2);
    await expect
      .poll(() => reasonOf(challengesAt(one.url).get(idle.code)), { timeout: 10_000 })
      .toBe("no_such_challenge");
    expect((await playersOf(one, owned))[0].words).toHaveLength(3);
  });

  test("is corrected under its code, while some have finished and others are in the middle of a word", async () => {
    const [one, two] = await start();
    const owned = await make(one, { words: entriesOf(["lava", "magmma"]), options: { attempts: 4 } });
    const before = ["lava", "magmma"];
    const [ada, ben] = [await begin(two, owned, "Ada"), await begin(two, owned, "Ben")];
    await solve(ada, before);
    await ada.must("room:rematch");
    await solve(ada, before);
    await ben.move({ guess: "z" });

    const words = entriesOf(["Lava", "magma"]);
    const options = { attempts: 9, turnSeconds: 60 };
    await challengesAt(one.url).correct(owned, { title: "Mended", words, options });
    expect((await ada.sees((room) => room.challenge.title === "Mended")).challenge.done).toBe(1);
    expect(await ada.must("room:rematch")).toMatchObject({
      turnSeconds: 60,
      view: { masked: "_____", remaining: 9 },
    });
    expect((await ben.sees((room) => room.challenge.title === "Mended")).view).toMatchObject({
      attempts: 4,
      misses: ["z"],
    });
    await solve(ben, before);
    const [adas, bens] = await playersOf(one, owned);
    expect(adas.words.map(({ word }) => word).sort()).toEqual(["Lava", "magmma"]);
    expect(bens.words).toMatchObject([{ solved: true, misses: ["z"] }]);

    await challengesAt(one.url).correct(owned, { title: "Short", words: entriesOf(["lava"]) });
    await ada.must("room:resign");
    expect(await reasonOf(ada.send("room:rematch"))).toBe("challenge_finished");
    expect((await challengesAt(two.url).get(owned.code)).options).toMatchObject(options);
  });

  test("deletes a player or itself for good, and closes the rooms that held their names", async () => {
    const [one, two] = await start();
    const api = challengesAt(one.url);
    const owned = await make(one);
    const [ada, ben] = [await begin(two, owned, "Ada"), await begin(two, owned, "Ben")];
    await solve(ben);
    await ben.must("room:rematch");
    const { id } = (await playersOf(one, owned)).find(({ name }) => name === "Ada");
    await api.deletePlayer(owned, "challenge");
    // The move races the deletion.
    await Promise.all([api.deletePlayer(owned, id), ada.send("room:resign")]);
    await ada.hears("room:closed");
    expect(await playersOf(two, owned)).toMatchObject([{ name: "Ben" }]);
    expect((await begin(two, owned, "Ada again", ada.token)).room.challenge.done).toBe(0);

    await Promise.all([api.delete(owned), ben.send("room:resign")]);
    await ben.hears("room:closed");
    expect(await reasonOf(ben.send("room:watch"))).toBe("no_such_room");
    expect(await reasonOf(ben.send("room:create", { game: "hangman", challenge: owned.code }))).toBe(
      "no_such_challenge",
    );
    expect(await reasonOf(api.results(owned))).toBe("no_such_challenge");
    expect(await reasonOf(api.correct(owned, { title: "Back", words: entriesOf(WORDS) }))).toBe(
      "no_such_challenge",
    );
  });

  test("takes its stated number of players and no more, each with an order of their own", async () => {
    const nodes = await start();
    const owned = await make(nodes[0]);
    const firstWords = new Set();
    const tokens = [];
    const tryToBegin = async (index) => {
      const player = await connectTo(nodes[index % 2]);
      const reply = await player.send("room:create", { game: "hangman", challenge: owned.code });
      player.close();
      if (!reply.ok) return reply.error.reason;
      firstWords.add(wordIn(reply.room));
      tokens.push(player.token);
    };
    const reasons = [];
    while (reasons.length <= CHALLENGE_LIMITS.players)
      reasons.push(...(await Promise.all(Array.from({ length: 42 }, (_, index) => tryToBegin(index)))));
    expect(reasons.filter(Boolean)).toEqual(
      Array(reasons.length - CHALLENGE_LIMITS.players).fill("challenge_full"),
    );
    expect(firstWords.size).toBe(WORDS.length);
    await (await begin(nodes[0], owned, "Ada", tokens[0])).must("room:leave");
    expect((await begin(nodes[0], owned, "Ada", tokens[0])).room.challenge.done).toBe(1);
  });
});

test.each(["SQLite", ...(REDIS_SERVER ? ["Redis"] : [])])(
  "on %s a confirmed word is in the results after kill -9, and the key is in no log or file",
  async (kind) => {
    const [folder, redis] = [tempFolder(), kind === "Redis" && (await tempRedis())];
    const flags = redis ? ["--redis-url", redis.url] : ["--data-dir", folder];
    const killed = await spawnNode(flags);
    const owned = await make(killed);
    const ada = await begin(killed, owned);
    await playersOf(killed, owned);
    const word = await solve(ada);
    await killed.stop("SIGKILL");
    const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1"));
    expect(stored.join().includes(word)).toBe(!redis);
    expect(killed.output + stored.join()).not.toContain(owned.key);
    expect(await playersOf(await spawnNode(flags), owned)).toMatchObject([
      { words: [{ word, solved: true }] },
    ]);
  },
);

test("a word that the clock ends is recorded, and the next waits for the player", async () => {
  const clock = new SkippingClock();
  const server = await serve({}, { clock });
  const owned = await make(server, { options: { attempts: 1, turnSeconds: 5 } });
  const ada = await begin(server, owned);
  clock.skip(5_000);
  expect((await ada.sees((room) => room.status === "finished")).turnEndsInMs).toBeUndefined();
  expect(await playersOf(server, owned)).toMatchObject([
    { words: [{ solved: false, misses: [], timeouts: 1 }] },
  ]);
});

test("the spreadsheet keeps every name, word and guess as text", async () => {
  const server = await serve();
  const owned = await make(server, { words: entriesOf(["-ing", "crater"]) });
  for (const name of ['=HYPERLINK("x")', '@Zoë, "Z"']) {
    const player = await begin(server, owned, name);
    for (const isLast of [false, true]) {
      await player.move({ guess: "z" });
      if (player.room.view.masked.length === 4) await player.move({ guess: "ing" });
      else await player.must("room:resign");
      if (!isLast) await player.must("room:rematch");
    }
  }
  const { csv } = await challengesAt(server.url).resultsCsv(owned);
  expect(parse(Buffer.from(await csv.arrayBuffer()), { bom: true })).toEqual([
    ["Name", "Solved", "Played", "'-ing", "crater"],
    ['\'=HYPERLINK("x")', "1", "2", "✓ z", "✗ z"],
    ['\'@Zoë, "Z"', "1", "2", "✓ z", "✗ z"],
  ]);
});

test("a room's address leads to the challenge that has its code, whose preview has its title as text", async () => {
  const server = await serve();
  const { code } = await make(server, { title: '"><b>$&' });
  const response = await fetch(`${server.url}/r/${code.toLowerCase()}`);
  expect(response.url).toBe(`${server.url}/c/${code}`);
  expect(await response.text()).toContain("<title>&quot;&gt;&lt;b&gt;$&amp;</title>");
});

test("only the key opens, corrects or deletes it", async () => {
  const server = await serve();
  const api = challengesAt(server.url);
  const [owned, other] = [await make(server), await make(server)];
  const ada = await begin(server, owned);
  const [{ id }] = await playersOf(server, owned);
  for (const key of ["", other.key, ada.token, owned.key.slice(0, -1), "ключ"]) {
    const wrong = { code: owned.code, key };
    const tries = [
      api.results(wrong),
      api.resultsCsv(wrong),
      api.correct(wrong, { title: "Mine", words: entriesOf(["mine"]) }),
      api.resultsXlsx(wrong),
      api.close(wrong, null),
      api.delete(wrong),
      api.deletePlayer(wrong, id),
    ];
    expect(await Promise.all(tries.map(reasonOf))).toEqual(Array(7).fill("wrong_key"));
  }
  expect(await api.results(owned)).toMatchObject({ title: "Week 3", players: [{ id }] });
});

test("what cannot be a challenge is refused, with no word quoted, and a repeated word is played once", async () => {
  const server = await serve();
  const post = (body, headers) => fetch(`${server.url}/api/challenges`, { method: "POST", body, headers });
  const good = { title: "Week 3", words: entriesOf(WORDS) };
  for (const bad of [
    { title: " " },
    { title: "x".repeat(CHALLENGE_LIMITS.titleLength + 1) },
    { words: [] },
    { words: ["lava"] },
    { words: entriesOf(["lava", "sec_ret"]) },
    { words: [{ word: "lava", hint: "\u0301".repeat(50_000) }] },
    { words: manyWords(CHALLENGE_LIMITS.words + 1) },
    { options: { attempts: 0 } },
    { options: { turnSeconds: 1 } },
    { options: { language: "xx" } },
  ]) {
    const response = await post(JSON.stringify({ ...good, ...bad }));
    const { error } = await response.json();
    expect([response.status, error.code]).toEqual([400, "invalid"]);
    expect(error.message).not.toMatch(/lava|sec_ret/);
  }
  for (const body of ["", "{", "null", "[]"]) expect((await post(body)).status).toBe(400);
  expect((await (await post(" ".repeat(CHALLENGE_LIMITS.bytes + 1))).json()).error.message).toContain(
    "128 KB",
  );
  expect((await post(JSON.stringify(good), { origin: "http://elsewhere.example" })).status).toBe(403);

  const longest = manyWords(CHALLENGE_LIMITS.words).map((entry) => ({ ...entry, hint: "😀".repeat(100) }));
  await make(server, { words: longest });
  const { code } = await make(server, { words: entriesOf(["lava", " LAVA", "magma"]) });
  expect((await challengesAt(server.url).get(code)).total).toBe(2);

  const player = await connectTo(server);
  for (const request of [
    { game: "rps", challenge: code },
    { game: "hangman", challenge: code, public: true },
    { game: "hangman", bot: "easy", options: { challenge: code } },
  ])
    expect((await player.send("room:create", request)).error.code).toBe("invalid");
});

test("making them is limited, and a miss is a wrong code that shuts out nobody who belongs", async () => {
  const server = await serve({ rateScale: 0.04 });
  const api = challengesAt(server.url);
  const owned = await make(server);
  const ada = await begin(server, owned);
  const { key } = await api.key(owned);
  const made = await Promise.all(
    Array.from({ length: 5 }, () => api.create({ title: "More", words: entriesOf(WORDS) })),
  );
  expect(made.flatMap(({ error }) => error?.reason ?? [])).toEqual(["too_many_challenges"]);

  for (const code of ["AAAAAA", "AAA"]) expect(await reasonOf(api.get(code))).toBe("no_such_challenge");
  expect(await reasonOf(api.get(owned.code))).toBe("too_many_wrong_codes");
  expect(await reasonOf(api.results({ ...owned, key: "wrong" }))).toBe("too_many_wrong_codes");
  expect([(await api.results(owned)).ok, (await api.get(owned.code, ada.token)).ok]).toEqual([true, true]);

  expect((await api.results({ ...owned, key })).ok).toBe(true);

  const guesser = await connectTo(server);
  const ask = (challenge) => reasonOf(guesser.send("room:create", { game: "hangman", challenge }));
  expect([await ask("AAAAAA"), await ask("BBBBBB"), await ask(owned.code)]).toEqual([
    "no_such_challenge",
    "no_such_challenge",
    "too_many_wrong_codes",
  ]);
});

test("a spectator of a pupil's room is shown no word", async () => {
  const server = await serve();
  const body = JSON.stringify({ title: "Week 3", words: [{ word: "glacier" }, { word: "volcano" }] });
  const headers = { "content-type": "application/json" };
  const { code } = await (
    await fetch(`${server.url}/api/challenges`, { method: "POST", headers, body })
  ).json();
  const [pupil, spectator] = [await connectTo(server), await connectTo(server)];
  await pupil.must("room:create", { game: "hangman", challenge: code, name: "Ada" });
  expect(await pupil.must("room:resign")).toMatchObject({
    hidesRounds: true,
    view: { last: { solved: false } },
  });
  await spectator.must("room:watch", { room: pupil.room.code });
  await spectator.must("room:history");
  expect(JSON.stringify(spectator.frames)).not.toMatch(/glacier|volcano/);
});
