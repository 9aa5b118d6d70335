import { join as joinPath } from "node:path";
import Database from "libsql";
import { nanoid } from "nanoid";
import { describe, expect, test, vi } from "vitest";
import { Challenges } from "../../server/hangman/series/challenges.ts";
import { Players } from "../../server/players/players.ts";
import { digest } from "../../server/secrets.ts";
import { dateAt } from "../../shared/games/hangman/series/daily.ts";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { DAY_MS } from "../../shared/time.ts";
import { ManualClock } from "../support/clock.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";

/** Calls the API with a token as the bearer. */
const as =
  ({ url }, token, headers = { authorization: `Bearer ${token}` }) =>
  async (method, path = "/me", body = undefined) =>
    (await fetch(`${url}/api${path}`, { method, headers, body: body && JSON.stringify(body) })).json();

async function join(owner, newcomer, how = {}) {
  const { code } = await owner("POST", "/me/link", how);
  expect(await newcomer("POST", "/me/join", { code })).toEqual({ ok: true });
  return code;
}

const newList = (title, ...words) => ({
  id: nanoid(),
  version: 0,
  title,
  language: "en",
  exact: false,
  entries: words.map((word) => ({ word })),
});

const HOMEWORK = { title: "Rivers", words: [{ word: "delta" }] };
const disconnection = ({ socket }) => new Promise((resolve) => socket.once("disconnect", resolve));

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("a player's index follows their seats, and says whose move it is", async () => {
    const [server, other] = await start();
    const { ada, ben, code } = await startMatch(server, { game: "rps" }, other);
    await ada.move({ throw: "rock" });
    expect((await as(other, ada.token)("GET")).rooms).toMatchObject([{ code, game: "rps", yourMove: false }]);
    const bens = await as(server, ben.token)("GET");
    expect(bens.rooms).toMatchObject([{ code, yourMove: true, room: { you: 1 } }]);
    expect(JSON.stringify(bens)).not.toContain("rock");
    await ben.must("room:leave");
    expect((await as(server, ben.token)("GET")).rooms).toEqual([]);
  });

  test("a joined device is the player, and brings its seat, lists, challenges and record", async () => {
    const [server, other] = await start();
    const { ada, ben, code } = await startMatch(server);
    const phone = await connectTo(other);
    const [adas, phones] = [as(server, ada.token), as(other, phone.token)];
    await phone.must("room:create", { game: "rps", bot: "easy" });
    await phone.must("room:resign");
    await adas("POST", "/me/lists", newList("Ada's", "pear"));
    await phones("POST", "/me/lists", newList("Phone's", "plum"));
    const homework = await phones("POST", "/challenges", HOMEWORK);
    const [phonesRoom, cut] = [phone.room.code, disconnection(phone)];
    const link = await join(adas, phones);
    await cut;

    expect((await as(server, nanoid())("POST", "/me/join", { code: link })).error.code).toBe("not_found");
    const me = await adas("GET");
    expect(me.rooms.map((room) => room.code).sort()).toEqual([code, phonesRoom].sort());
    expect(me.lists.map(({ title }) => title).sort()).toEqual(["Ada's", "Phone's"]);
    expect(me).toMatchObject({
      record: { "rps easy lost": 1 },
      challenges: [{ code: homework.code, title: "Rivers" }],
    });
    expect(me.devices.map(({ current }) => current)).toEqual([true, false]);
    expect(await adas("GET", `/challenges/${homework.code}/results`)).toMatchObject({ ok: true });

    const again = await connectTo(other, { token: phone.token });
    expect(await again.must("room:watch", { room: code })).toMatchObject({ you: 0 });
    await playRound(again, ben, ["rock", "scissors"]);
    await ada.sees((room) => room.view.score[0] === 1);
    await expect.poll(async () => (await ada.must("room:watch", { room: phonesRoom })).you).toBe(0);
  });

  test("two devices that were playing each other keep a seat each", async () => {
    const [server, other] = await start();
    const { ada, ben, code } = await startMatch(server, { game: "rps" }, other);
    await join(as(server, ada.token), as(other, ben.token));
    const { rooms } = await as(server, ada.token)("GET");
    expect(rooms.map(({ room }) => room.you).sort()).toEqual([0, 1]);
    expect(
      (await (await connectTo(other, { token: ben.token })).must("room:watch", { room: code })).you,
    ).toBe(1);
    for (const row of rooms) {
      const tab = await connectTo(server, { auth: { token: ada.token, as: row.as } });
      expect((await tab.must("room:watch", { room: code })).you).toBe(row.room.you);
    }
    const stranger = await connectTo(server, { auth: { token: nanoid(), as: rooms[0].as } });
    expect((await stranger.must("room:watch", { room: code })).you).toBeNull();
  });

  test("a forgotten device is nobody at once, whatever it does next", async () => {
    const [server, other] = await start();
    const { ada, code } = await startMatch(server);
    const [first, second] = [as(server, ada.token), as(other, nanoid())];
    await join(first, second);
    const pending = await first("POST", "/me/link");
    const cut = disconnection(ada);
    const { id } = (await second("GET")).devices.find(({ current }) => !current);
    expect(await second("DELETE", `/me/devices/${id}`)).toEqual({ ok: true });
    await cut;

    expect((await first("POST", "/me/join", pending)).error.code).toBe("not_found");
    await first("POST", "/me/import", { seats: [{ code, token: ada.token }] });
    expect((await first("GET")).rooms).toEqual([]);
    await first("DELETE");
    expect((await first("GET")).rooms).toEqual([]);
    expect(
      (await (await connectTo(server, { token: ada.token })).must("room:watch", { room: code })).you,
    ).toBeNull();
    expect((await second("GET")).rooms).toMatchObject([{ code }]);
  });

  test("a list is not overwritten from a device that has not seen its latest version", async () => {
    const [server, other] = await start();
    const token = nanoid();
    const [here, there, list] = [as(server, token), as(other, token), newList("Fruit", "pear", "pear", "")];
    expect(await here("POST", "/me/lists", list)).toEqual({ ok: true, version: 1 });
    const edit = { ...list, version: 1, title: "Fruits" };
    expect(await here("POST", "/me/lists", edit)).toEqual({ ok: true, version: 2 });
    expect(await here("POST", "/me/lists", edit)).toEqual({ ok: true, version: 2 });
    expect((await there("POST", "/me/lists", { ...edit, title: "Mine" })).error.reason).toBe("list_changed");
    expect(await there("GET", `/me/lists/${list.id}`)).toEqual({ ok: true, ...edit, version: 2 });

    const stranger = as(server, nanoid());
    for (const attempt of [
      ["GET", `/me/lists/${list.id}`],
      ["POST", "/me/lists", list],
    ])
      expect((await stranger(...attempt)).ok).toBe(false);
    await stranger("DELETE", `/me/lists/${list.id}`);
    const copy = await there("POST", `/me/lists/${list.id}/play`);
    expect(await here("POST", `/me/lists/${list.id}/play`)).toEqual(copy);
    const player = await connectTo(server);
    await player.must("room:create", { game: "hangman", options: { list: copy.list } });
    expect(await player.send("room:suggest")).toEqual({ ok: true, word: "pear" });
  });

  test("deleting a player leaves their rooms, and takes their challenges, runs, lists and links", async () => {
    const [server, other] = await start();
    const { ada, ben } = await startMatch(server);
    const [adas, bens] = [as(other, ada.token), as(server, ben.token)];
    const [own, set] = [
      await adas("POST", "/challenges", HOMEWORK),
      await bens("POST", "/challenges", HOMEWORK),
    ];
    await ada.must("room:create", { game: "hangman", challenge: set.code, name: "Ada" });
    await adas("POST", "/me/lists", newList("Fruit", "pear"));
    const spare = await adas("POST", "/me/link", { spare: true });
    expect((await adas("GET")).runs).toEqual([
      { code: set.code, title: "Rivers", name: "Ada", done: 0, total: 1, startedAt: expect.any(Number) },
    ]);

    expect(await adas("DELETE")).toEqual({ ok: true });
    await ben.sees((room) => room.ending === "left");
    expect(await adas("GET")).toMatchObject({
      rooms: [],
      lists: [],
      challenges: [],
      runs: [],
      hasSpare: false,
    });
    expect((await bens("GET", `/challenges/${own.code}`)).error.code).toBe("not_found");
    expect((await bens("GET", `/challenges/${set.code}/results`)).players).toEqual([]);
    expect((await bens("POST", "/me/join", spare)).error.code).toBe("not_found");
  });

  test("deleting a player takes the chat of a room that is still open, even one that they left unnamed", async () => {
    const [server, other] = await start();
    const [ada, ben] = [await connectTo(server), await connectTo(other)];
    const { code } = await ada.must("room:create", { game: "rps" });
    await ben.must("room:join", { room: code });
    await ben.must("room:chat", { text: "My number is 555 0100" });
    await ben.must("room:leave");
    await as(other, ben.token)("DELETE");
    await ada.must("room:chat", { text: "Hello?" });
    expect(await ada.send("room:history")).toMatchObject({ chat: [{ seat: 0, text: "Hello?" }] });
    expect(ada.room.logged.chat).toBe(1);
  });

  test("a player has one try at the daily word, and its result, on every device", async () => {
    const [server, other] = await start();
    const [phone, laptop] = [await connectTo(server), nanoid()];
    const daily = { game: "hangman", bot: "normal", options: { daily: dateAt(Date.now()) } };
    const { code } = await phone.must("room:create", daily);
    await join(as(other, laptop), as(server, phone.token));
    const second = await connectTo(other, { token: laptop });
    expect((await second.must("room:create", daily)).code).toBe(code);
    await second.must("room:leave");
    expect((await second.send("room:create", daily)).error.reason).toBe("one_try_a_day");
    expect(await as(server, laptop)("GET")).toMatchObject({
      daily: [{ date: daily.options.daily, language: "en", solved: false }],
      record: {},
    });
    expect((await second.send("room:create", daily)).error.reason).toBe("one_try_a_day");
  });
});

test("a short code lasts ten minutes, and a spare until the next is made", async () => {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const owner = as(server, nanoid());
  const tryCode = async ({ code }) => (await as(server, nanoid())("POST", "/me/join", { code })).ok;
  await owner("PATCH", "/me", { name: "Ada" });
  const [short, spare] = [await owner("POST", "/me/link"), await owner("POST", "/me/link", { spare: true })];
  expect(await as(server, nanoid())("POST", "/me/whose", { code: short.code.toLowerCase() })).toMatchObject({
    name: "Ada",
    isYou: false,
  });
  clock.advance(10 * 60_000);
  expect([await tryCode(short), await tryCode(spare), await tryCode(spare)]).toEqual([false, true, true]);
  await owner("POST", "/me/link", { spare: true });
  expect(await tryCode(spare)).toBe(false);
});

test("a player is deleted once they have not been seen for 400 days", async () => {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const [kept, lost] = [as(server, nanoid()), as(server, nanoid())];
  const lists = [newList("Kept", "pear"), newList("Lost", "plum")];
  await kept("POST", "/me/lists", lists[0]);
  await lost("POST", "/me/lists", lists[1]);
  clock.advance(399 * DAY_MS);
  await kept("GET");
  clock.advance(2 * DAY_MS);
  await expect
    .poll(async () => {
      clock.advance(60_000);
      return (await lost("GET", `/me/lists/${lists[1].id}`)).ok;
    })
    .toBe(false);
  expect(await kept("GET", `/me/lists/${lists[0].id}`)).toMatchObject({ entries: [{ word: "pear" }] });
});

test("someone who only looks leaves nothing stored, and no token or code is stored as it is", async () => {
  const stored = async (server) => {
    await server.close();
    const database = new Database(joinPath(server.dataDir, "parlour.db"));
    const rows = ["records", "rooms"].map((table) => database.prepare(`SELECT * FROM ${table}`).all());
    database.close();
    return JSON.stringify(rows);
  };
  const first = await serve();
  const [ada, visitor] = [await connectTo(first), await connectTo(first)];
  const { code: room } = await ada.must("room:create", { game: "rps" });
  await visitor.must("room:watch", { room });
  expect(await as(first, visitor.token)("GET")).toMatchObject({
    rooms: [],
    lists: [],
    challenges: [],
    daily: [],
  });
  expect(await as(first, visitor.token)("POST", "/me/join", { code: "CCCCCCCCCC" })).toMatchObject({
    ok: false,
  });
  const [phone, owner] = [nanoid(), as(first, ada.token)];
  const spare = await join(owner, as(first, phone), { spare: true });
  const { code } = await owner("POST", "/me/link");

  const text = await stored(first);
  expect(text).toContain(digest(phone));
  for (const absent of [digest(visitor.token), ada.token, phone, spare, code])
    expect(text).not.toContain(absent);
});

test("a browser is its cookie, but only for Parlour's own page", async () => {
  const server = await serve();
  const [cookie, ...attributes] = (await fetch(server.url)).headers.getSetCookie()[0].split("; ");
  expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax"]));
  const tab = () => connectTo(server, { auth: { token: nanoid(), browser: true }, extraHeaders: { cookie } });
  const { code } = await (await tab()).must("room:create", { game: "rps" });
  expect((await (await tab()).must("room:watch", { room: code })).you).toBe(0);

  const page = as(server, "", { cookie, "parlour-browser": nanoid() });
  expect((await page("GET")).rooms).toMatchObject([{ code }]);
  expect((await as(server, "", { cookie })("DELETE")).error.reason).toBe("bad_token");
  expect((await fetch(server.url, { method: "POST" })).headers.getSetCookie()).toEqual([]);

  const blocked = await connectTo(server);
  await blocked.must("room:create", { game: "rps" });
  expect((await as(server, "", { cookie, "parlour-browser": blocked.token })("GET")).rooms).toHaveLength(2);
});

test("a forgotten browser does not come back by the token that it used before it had a cookie", async () => {
  const server = await serve();
  const { ada } = await startMatch(server);
  const [cookie] = (await fetch(server.url)).headers.getSetCookie()[0].split("; ");
  const page = as(server, "", { cookie, "parlour-browser": ada.token });
  const { devices, rooms } = await page("GET");
  expect(rooms).toHaveLength(1);
  await page("POST", "/me/lists", newList("Fruit", "pear"));
  await page("DELETE", `/me/devices/${devices.find(({ current }) => current).id}`);
  expect(await page("GET")).toMatchObject({ rooms: [], lists: [] });
  expect(devices).toHaveLength(1);
});

test("deleting a shared device's player costs another pupil no word", async () => {
  const server = await serve();
  const [teacher, token] = [as(server, nanoid()), nanoid()];
  const { code } = await teacher("POST", "/challenges", HOMEWORK);
  const guest = await as(server, token)("POST", "/me/guests");
  const pupil = await connectTo(server, { auth: { token, as: guest.as } });
  await pupil.must("room:create", { game: "hangman", challenge: code, name: "Sam" });
  const { pickUp } = (await pupil.move({ guess: "d" })).challenge;
  await as(server, token)("DELETE");
  expect((await teacher("GET", `/challenges/${code}/results`)).players).toMatchObject([{ words: [] }]);
  const atHome = await connectTo(server);
  const { view } = await atHome.must("room:create", { game: "hangman", challenge: code, pickUp });
  expect(view.masked).toBe("d____");
});

test("sending the computer away is no draw in the record, and leaving it is a loss", async () => {
  const server = await serve();
  const ada = await connectTo(server);
  await ada.must("room:create", { game: "rps", bot: "hard" });
  await ada.must("room:remove");
  await ada.must("room:add-bot", { bot: "easy" });
  await ada.must("room:leave");
  expect((await as(server, ada.token)("GET")).record).toEqual({ "rps easy lost": 1 });
});

test("what a browser kept is taken up once, and an old seat's token still opens that seat alone", async () => {
  const server = await serve();
  const { ada, code } = await startMatch(server);
  const token = nanoid();
  const [browser, homework] = [as(server, token), await as(server, "", {})("POST", "/challenges", HOMEWORK)];
  const kept = {
    name: "Ada",
    seats: [{ code, token: ada.token }],
    challenges: [{ code: homework.code, key: homework.key, keptAt: 1 }],
    daily: [{ date: "2026-01-01", language: "en", solved: true, misses: 1, marks: "❌" }],
    record: { "rps hard won": 3 },
  };
  for (const _ of [1, 2]) expect(await browser("POST", "/me/import", kept)).toEqual({ ok: true });
  const { name, daily, record } = kept;
  expect(await browser("GET")).toMatchObject({
    name,
    daily,
    record,
    rooms: [{ code }],
    challenges: [{ title: "Rivers" }],
    hasImported: true,
  });
  expect((await (await connectTo(server, { token })).must("room:watch", { room: code })).you).toBe(0);
  expect(await as(server, ada.token)("GET")).toMatchObject({
    rooms: [{ code }],
    challenges: [],
    daily: [],
    record: {},
  });
});

/** Makes the next call of a method wait, with its result in hand, until it is released. */
function holdNextResult(prototype, name) {
  const real = prototype[name];
  return new Promise((onResult) => {
    vi.spyOn(prototype, name).mockImplementationOnce(async function (...args) {
      const result = await real.apply(this, args);
      await new Promise((release) => onResult(release));
      return result;
    });
  });
}

test("a device that is forgotten while its handshake renews the player connects as nobody", async () => {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const { ada, code } = await startMatch(server);
  const phone = as(server, nanoid());
  await join(as(server, ada.token), phone);
  const { id } = (await phone("GET")).devices.find(({ current }) => !current);
  ada.close();
  clock.advance(DAY_MS);

  const held = holdNextResult(Players.prototype, "belongingsOf");
  const connecting = connectTo(server, { token: ada.token });
  const release = await held;
  expect(await phone("DELETE", `/me/devices/${id}`)).toEqual({ ok: true });
  release();
  expect((await (await connecting).must("room:watch", { room: code })).you).toBeNull();
});

test.each([
  ["forgotten", (id) => `/me/devices/${id}`],
  ["deleted with its player", () => "/me"],
])("a device that is %s just after its handshake read who it is connects as nobody", async (_, pathOf) => {
  const server = await serve();
  const [first, phone] = [as(server, nanoid()), nanoid()];
  await join(first, as(server, phone));
  const { id } = (await first("GET")).devices.find(({ current }) => !current);

  const held = holdNextResult(Players.prototype, "find");
  const connecting = connectTo(server, { token: phone });
  const release = await held;
  expect(await first("DELETE", pathOf(id))).toEqual({ ok: true });
  release();
  const { code } = await (await connecting).must("room:create", { game: "rps" });
  expect((await first("GET")).rooms).toEqual([]);
  expect((await as(server, phone)("GET")).rooms).toMatchObject([{ code }]);
});

test("a challenge that has been deleted does not count towards a player's limit", async () => {
  const server = await serve({ rateScale: 100, fsync: false });
  const teacher = as(server, nanoid());
  const make = () => teacher("POST", "/challenges", HOMEWORK);
  const { code } = await make();
  for (let count = 1; count < PLAYER_LIMITS.challenges; count++) await make();
  expect((await make()).error.reason).toBe("player_full");
  await teacher("DELETE", `/challenges/${code}`);
  expect((await make()).ok).toBe(true);
  expect((await make()).error.reason).toBe("player_full");
});

test("a run that is begun again while its deleted one is being cleared away stays the player's", async () => {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const [teacher, pupil] = [as(server, nanoid()), await connectTo(server)];
  const { code } = await teacher("POST", "/challenges", HOMEWORK);
  const begin = () => pupil.must("room:create", { game: "hangman", challenge: code, name: "Sam" });
  await begin();
  const { players } = await teacher("GET", `/challenges/${code}/results`);
  await teacher("DELETE", `/challenges/${code}/players/${players[0].id}`);
  clock.advance(1_000);

  const held = holdNextResult(Challenges.prototype, "runOf");
  const reading = as(server, pupil.token)("GET");
  const release = await held;
  await begin();
  release();
  await reading;
  expect((await as(server, pupil.token)("GET")).runs).toMatchObject([{ code, name: "Sam" }]);
});
