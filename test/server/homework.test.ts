import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { challengesAt } from "../../client/challenges.ts";
import { postList } from "../../client/http.ts";
import { playerAt } from "../../client/player.ts";
import { DAY_MS } from "../../shared/time.ts";
import { SkippingClock } from "../support/clock.ts";
import { connectTo, serve } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";

// Each has a length of its own, so a test can tell which is in play.
const WORDS = ["lava", "magma", "crater"];

const entriesOf = (words) => words.map((word) => ({ word }));
const wordIn = ({ room }, words = WORDS) => words.find((word) => word.length === room.view.masked.length);
const solve = (player, words) => player.move({ guess: wordIn(player, words) });
const reasonOf = async (reply) => (await reply).error?.reason;
const playersOf = async ({ url }, owned) => (await challengesAt(url).results(owned)).players;
const make = ({ url }, words = WORDS, options = {}) =>
  challengesAt(url).create({ title: "Week 3", words: entriesOf(words), options });
const ask = ({ code }, more) => ({ game: "hangman", challenge: code, ...more });

async function begin(server, owned, more = {}, token = undefined) {
  const player = await connectTo(server, { token });
  await player.must("room:create", ask(owned, more));
  return player;
}

describe.each(BOTH_STORES)("homework %s", (_, start) => {
  test("is carried on from another device by its pick-up code, and back again", async () => {
    const [one, two] = await start();
    const owned = await make(one);
    const school = await begin(one, owned, { name: "Ada" });
    await solve(school);
    await school.must("room:rematch");
    const { masked } = (await school.move({ guess: "z" })).view;
    const { pickUp } = school.room.challenge;
    const stranger = await connectTo(two);
    await stranger.must("room:watch", { room: school.room.code });
    expect(JSON.stringify([stranger.frames, stranger.room])).not.toContain(pickUp);
    expect(await reasonOf(stranger.send("room:create", ask(owned, { pickUp: "CCCCCCCC" })))).toBe(
      "no_such_pick_up",
    );

    const typed = `${pickUp.slice(0, 4)} ${pickUp.slice(4)}`.toLowerCase();
    const home = await begin(two, owned, { pickUp: typed, name: "Other" });
    expect(home.room).toMatchObject({
      you: 0,
      challenge: { done: 1, pickUp },
      view: { masked, misses: ["z"] },
    });
    await school.sees((room) => room.you === null);
    expect(await reasonOf(school.send("room:move", { move: { guess: "x" } }))).toBe("not_seated");
    await solve(home);
    expect((await playerAt(two.url, { token: home.token }).get()).runs).toMatchObject([
      { name: "Ada", done: 2 },
    ]);

    await school.must("room:create", ask(owned));
    await school.must("room:rematch");
    await solve(school);
    expect(await playersOf(one, owned)).toMatchObject([
      { name: "Ada", pickUp, finishedAt: expect.any(String) },
    ]);
    expect((await challengesAt(two.url).get(owned.code, home.token)).run.words).toHaveLength(3);
  });

  test("keeps a half-played word for longer than its room", async () => {
    const clock = new SkippingClock();
    const [one, two] = await start({}, { clock });
    const owned = await make(one);
    const ada = await begin(one, owned);
    for (const guess of "zxqwa") await ada.move({ guess });
    await challengesAt(one.url).correct(owned, {
      title: "Kinder",
      words: entriesOf(WORDS),
      options: { attempts: 12 },
    });
    ada.close();
    clock.skip(100 * DAY_MS);
    const back = await begin(two, owned, {}, ada.token);
    expect(back.room.code).not.toBe(ada.room.code);
    expect(back.room.view).toMatchObject({ masked: ada.room.view.masked, misses: [..."zxqw"], remaining: 2 });
    await solve(back);
    expect((await playersOf(one, owned))[0].words).toEqual([
      { word: wordIn(ada), solved: true, misses: [..."zxqw"] },
    ]);
    expect((await back.must("room:rematch")).view).toMatchObject({ misses: [], remaining: 12 });
  });

  test("closes at its time, changes no result while closed, and opens again", async () => {
    const clock = new SkippingClock();
    const [one, two] = await start({}, { clock });
    const api = challengesAt(one.url);
    const owned = await make(one, WORDS, { attempts: 2, turnSeconds: 600 });
    const closesAt = new Date(clock.now() + 300_000).toISOString();
    expect(await reasonOf(api.close(owned, "Friday"))).toBe("bad_field");
    await api.close(owned, closesAt);
    await api.correct(owned, { title: "Mended", words: entriesOf(WORDS) });
    const [ada, ben] = [await begin(two, owned, { name: "Ada" }), await begin(two, owned, { name: "Ben" })];
    for (const pupil of [ada, ben]) await pupil.move({ guess: "z" });
    const word = wordIn(ben);
    expect(await api.get(owned.code)).toMatchObject({ closesAt, isClosed: false });

    clock.skip(600_000);
    expect((await ada.send("room:move", { move: { guess: "a" } })).error).toMatchObject({
      code: "not_allowed",
      reason: "challenge_closed",
    });
    await ben.must("room:resign");
    expect(JSON.stringify([ben.frames, ben.room])).not.toContain(word);
    expect(await reasonOf(ben.send("room:rematch"))).toBe("challenge_closed");
    expect(await reasonOf((await connectTo(two)).send("room:create", ask(owned)))).toBe("challenge_closed");
    await ada.sees((room) => room.turnEndsInMs === undefined);
    expect(await api.results(owned)).toMatchObject({
      isClosed: true,
      players: [{ words: [] }, { words: [] }],
    });

    await api.close(owned, null);
    expect(await solve(ada)).toMatchObject({
      turnSeconds: 600,
      view: { last: { solved: true, remaining: 1 } },
    });
    expect((await ben.must("room:rematch")).view.misses).toEqual(["z"]);
    expect(wordIn(ben)).toBe(word);
  });
});

test("the clock of timed homework starts when it opens again, or for a pupil who is away, when they return", async () => {
  const clock = new SkippingClock();
  const server = await serve({}, { clock });
  const [api, owned] = [challengesAt(server.url), await make(server, WORDS, { turnSeconds: 60 })];
  const [ada, ben] = [await begin(server, owned), await begin(server, owned)];
  for (const pupil of [ada, ben]) await pupil.move({ guess: "z" });
  await api.close(owned, "2000-01-01T00:00:00Z");
  await ada.sees((room) => room.turnEndsInMs === undefined);
  const watcher = await connectTo(server);
  await watcher.must("room:watch", { room: ben.room.code });
  ben.close();
  await watcher.sees((room) => !room.seats[0].online);

  await api.close(owned, null);
  await ada.sees((room) => room.turnEndsInMs > 50_000);
  await api.correct(owned, { title: "Week 3", words: entriesOf(WORDS), options: { turnSeconds: 20 } });
  await ada.sees((room) => room.turnEndsInMs <= 20_000);
  clock.skip(20_000);
  await ada.sees((room) => room.view.remaining === 4);
  const back = await begin(server, owned, {}, ben.token);
  expect((await back.sees((room) => room.turnEndsInMs > 10_000)).view.remaining).toBe(5);
});

test("a deleted pupil's code and devices do not lead into the run that takes its place", async () => {
  const server = await serve();
  const owned = await make(server);
  const tablet = await begin(server, owned, { name: "Ada" });
  const { pickUp } = tablet.room.challenge;
  const home = await begin(server, owned, { pickUp });
  await challengesAt(server.url).deletePlayer(owned, (await playersOf(server, owned))[0].id);
  await begin(server, owned, { name: "Ben" }, tablet.token);
  expect((await challengesAt(server.url).get(owned.code, home.token)).run).toBeUndefined();
  expect(await reasonOf(home.send("room:create", ask(owned, { pickUp })))).toBe("no_such_pick_up");
});

test("wrong pick-up codes are limited, even for a pupil who has a run, and stop nobody's own", async () => {
  const server = await serve({ rateScale: 0.1 });
  const owned = await make(server);
  const [ada, ben] = [await begin(server, owned), await begin(server, owned)];
  const tries = [];
  for (const pickUp of ["C", "D", ada.room.challenge.pickUp])
    tries.push(await reasonOf(ben.send("room:create", ask(owned, { pickUp }))));
  expect(tries).toEqual(["no_such_pick_up", "no_such_pick_up", "too_many_wrong_codes"]);
  await ben.must("room:create", ask(owned));
  await begin(server, owned, { pickUp: ada.room.challenge.pickUp });
});

test("a name that is taken can be asked about, and no two in the results are the same", async () => {
  const server = await serve();
  const [api, owned] = [challengesAt(server.url), await make(server)];
  expect((await api.checkName(owned.code, "Sam")).isNameTaken).toBe(false);
  for (const name of ["Sam", "sam", "Sam (2)", "Sam", undefined, undefined])
    await begin(server, owned, { name });
  expect((await api.checkName(owned.code, " SAM ")).isNameTaken).toBe(true);
  expect((await api.checkName(owned.code, "Sam B")).isNameTaken).toBe(false);
  expect((await playersOf(server, owned)).map(({ name }) => name)).toEqual([
    "Sam",
    "sam (3)",
    "Sam (2)",
    "Sam (4)",
    "",
    "(2)",
  ]);
});

test("a rude name or a web address starts no run, and the pupil can choose again", async () => {
  const server = await serve();
  const [owned, pupil] = [await make(server), await connectTo(server)];
  for (const name of ["sh1t head", "evil.com"])
    expect(await reasonOf(pupil.send("room:create", ask(owned, { name })))).toBe("rude_name");
  await pupil.must("room:create", ask(owned, { name: "Cummings 4/B" }));
  expect(await playersOf(server, owned)).toMatchObject([{ name: "Cummings 4/B" }]);
});

test("a workbook keeps names as text, says how each word ended, and marks a word that no longer counts", async () => {
  const clock = new SkippingClock();
  const server = await serve({}, { clock });
  const [api, owned] = [challengesAt(server.url), await make(server, WORDS, { attempts: 1, turnSeconds: 5 })];
  const names = ["=1+1", "007", "FALSE", "<b>&\uffff"];
  const ada = await begin(server, owned, { name: names[0] });
  for (const done of [0, 1, 2]) {
    if (done > 0) await ada.must("room:rematch");
    if (wordIn(ada) === "lava") await ada.must("room:resign");
    else if (wordIn(ada) === "magma") await solve(ada);
    else clock.skip(5_000);
    await ada.sees((room) => room.status === "finished");
  }
  await api.correct(owned, { title: "Week 3", words: entriesOf(["lava", "crater"]), options: {} });
  for (const name of names.slice(1)) await begin(server, owned, { name });

  const { xlsx } = await api.resultsXlsx(owned, "Asia/Kolkata");
  const [headings, first, ...others] = await readSheet(Buffer.from(await xlsx.arrayBuffer()));
  expect(headings).toEqual([
    "Name",
    "Solved",
    "Played",
    "Started",
    "Finished",
    "lava",
    "crater",
    "magma (no longer counts)",
  ]);
  expect(first).toEqual([
    "=1+1",
    0,
    2,
    expect.any(Date),
    expect.any(Date),
    "✗ – given up",
    "✗ – out of time",
    "(✓)",
  ]);
  const [{ finishedAt }] = await playersOf(server, owned);
  expect(Math.round((first[4] - Date.parse(finishedAt)) / 60_000)).toBe(330);
  expect(others.map((row) => [row[0], row[4]])).toEqual([
    ["007", null],
    ["FALSE", null],
    ["<b>&\ufffd", null],
  ]);
  const csv = parse(await (await api.resultsCsv(owned)).csv.text(), { bom: true });
  expect(csv.slice(0, 2).map((row) => row.at(-1))).toEqual(["magma (no longer counts)", "(✓)"]);
  expect(await reasonOf(api.resultsXlsx(owned, "Mars/Olympus"))).toBe("bad_field");
});

test("every word of a list has one keyboard, and a letter that is not on it is free", async () => {
  const server = await serve();
  const words = ["niño", "mesas", "canción"];
  const ada = await begin(server, await make(server, words, { language: "en", exact: true }));
  for (const done of [0, 1, 2]) {
    if (done > 0) await ada.must("room:rematch");
    expect(ada.room.view.keys.join("")).toBe("abcdefghijklmnopqrstuvwxyzñó");
    expect(await reasonOf(ada.send("room:move", { move: { guess: "ç" } }))).toBe("not_on_keyboard");
    expect((await solve(ada, words)).view.last).toMatchObject({ solved: true, remaining: 6 });
  }
});

describe("practice", () => {
  async function playThrough(player, count) {
    const order = [];
    for (let done = 0; done < count; done++) {
      expect(player.room.challenge).toMatchObject({ done, total: count });
      order.push(wordIn(player));
      await solve(player);
      await player.must("room:rematch");
    }
    return order.toSorted();
  }

  test("of a list gives each word once, and then starts again", async () => {
    const server = await serve();
    const { practice: list } = await postList(server.url, new Blob([WORDS.join("\n")]), { title: "Rocks" });
    const board = await connectTo(server);
    await board.must("room:create", { game: "hangman", bot: "normal", options: { list, practice: true } });
    for (const _round of [1, 2]) expect(await playThrough(board, 3)).toEqual(WORDS.toSorted());
    expect(await reasonOf(board.send("room:propose", { game: "rps" }))).toBe("practice_only");
    expect((await playerAt(server.url, { token: board.token }).get()).record).toEqual({});

    const long = await connectTo(server);
    const room = await long.must("room:create", {
      game: "hangman",
      bot: "normal",
      options: { list: "mixed", practice: true },
    });
    expect(room.challenge.total).toBe(200);
  });

  test("of a challenge gives the words that were missed, to nobody else, and changes no result", async () => {
    const server = await serve();
    const owned = await make(server);
    const request = { game: "hangman", bot: "normal", options: { practice: owned.code } };
    const ada = await begin(server, owned, { name: "Ada" });
    expect(await reasonOf(ada.send("room:create", request))).toBe("nothing_to_practise");
    for (const done of [0, 1, 2]) {
      if (done > 0) await ada.must("room:rematch");
      await (wordIn(ada) === "magma" ? solve(ada) : ada.must("room:resign"));
    }
    await challengesAt(server.url).close(owned, "2000-01-01T00:00:00Z");
    const before = await playersOf(server, owned);
    const tab = await connectTo(server, { token: ada.token });
    await tab.must("room:create", request);
    expect(await playThrough(tab, 2)).toEqual(["crater", "lava"]);
    expect(await playersOf(server, owned)).toEqual(before);
    expect(await reasonOf((await connectTo(server)).send("room:create", request))).toBe(
      "nothing_to_practise",
    );
  });
});
