import { nanoid } from "nanoid";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { challengesAt } from "../../client/challenges.ts";
import { Allowance, Allowances } from "../../server/quota.ts";
import { VISITOR_HEADER } from "../../shared/protocol/http.ts";
import { connectTo, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";

const times = (count, job) => Promise.all(Array.from({ length: count }, (_, index) => job(index)));

/** Repeats a job until it is refused, and resolves with the reason. */
async function untilRefused(job) {
  for (let count = 0; count < 1_000; count++) {
    const { error } = await job();
    if (error?.code === "rate_limited") return error.reason;
  }
}

async function upload(server, body, visitor) {
  const headers = visitor ? { [VISITOR_HEADER]: visitor } : {};
  return (await fetch(`${server.url}/api/lists`, { method: "POST", body, headers })).json();
}

describe("one pupil among many at an address", () => {
  test("who opens and leaves rooms spends none of them", async () => {
    const server = await serve({ rateScale: 0.01 });
    for (let count = 0; count < 30; count++) {
      const pupil = await connectTo(server, { token: "the-same-pupil-every-time" });
      await pupil.must("room:create", { game: "rps" });
      await pupil.must("room:leave");
      pupil.close();
    }
    await (await connectTo(server)).must("room:create", { game: "rps" });
  });

  test("who opens rooms and keeps them is stopped before the others are", async () => {
    const server = await serve({ rateScale: 0.01 });
    const open = async (token) => {
      const pupil = await connectTo(server, { token });
      return pupil.send("room:create", { game: "rps" }).finally(() => pupil.close());
    };
    expect(await untilRefused(() => open("the-same-pupil-every-time"))).toBe("too_many_rooms");
    expect((await open()).ok).toBe(true);
  });

  test("who leaves daily word after daily word, each with a new token, is stopped in the end", async () => {
    const server = await serve({ rateScale: 0.01 });
    const options = { daily: new Date().toISOString().slice(0, 10) };
    const tryAndLeave = async () => {
      const pupil = await connectTo(server);
      const reply = await pupil.send("room:create", { game: "hangman", bot: "normal", options });
      if (reply.ok) await pupil.must("room:leave");
      pupil.close();
      return reply;
    };
    expect(await untilRefused(tryAndLeave)).toBe("too_many_rooms");
  });

  test("who guesses codes, by socket or by page, keeps nobody else out", async () => {
    const server = await serve({ rateScale: 0.1 });
    const { code } = await startMatch(server);
    const guesser = await connectTo(server);
    expect(await untilRefused(() => guesser.send("room:watch", { room: "AAAAAA" }))).toBe(
      "too_many_wrong_codes",
    );
    for (let count = 0; count < 120; count++) await fetch(`${server.url}/r/AAAAAA`);
    await (await connectTo(server)).must("room:watch", { room: code });
  });

  test("whose uploads are refused spends none of the stored ones", async () => {
    const server = await serve({ rateScale: 0.01 });
    for (let count = 0; count < 10; count++) expect((await upload(server, "1")).error.code).toBe("invalid");
    expect((await upload(server, "apple\npear")).ok).toBe(true);
  });

  test.each(["1", "apple\npear"])(
    "who uploads %j without end is stopped before the others are",
    async (body) => {
      const server = await serve({ rateScale: 0.01 });
      expect(await untilRefused(() => upload(server, body, "pupil"))).toBe("too_many_uploads");
      expect((await upload(server, "apple\npear", "teacher")).ok).toBe(true);
    },
  );

  test("who opens sockets without end is stopped before the others are", async () => {
    const server = await serve({ rateScale: 0.01 });
    const open = () =>
      connectTo(server, { token: "the-same-pupil-every-time" }).catch(({ data }) => ({ error: data }));
    expect(await untilRefused(open)).toBe("too_many_connections");
    expect((await connectTo(server)).socket.connected).toBe(true);
  });
});

describe.each(BOTH_STORES)("while a pupil with fresh tokens floods the address, %s", (_name, start) => {
  const WEEK = { title: "Week 3", words: [{ word: "lava" }, { word: "magma" }] };
  const get = (url, headers) => fetch(url, { headers: { [VISITOR_HEADER]: nanoid(), ...headers } });
  const passOf = async ({ url }, code, secret) =>
    (await (await get(`${url}/api/passes/${code}`, { authorization: `Bearer ${secret}` })).json()).pass;
  const floodCodes = (server) =>
    untilRefused(async () => (await get(`${server.url}/api/passes/AAAAAA`)).json());

  /** Limits refill by this clock. Stopped, it keeps them spent however slow the test is. */
  beforeEach(() => {
    const stopped = vi.spyOn(performance, "now").mockReturnValue(performance.now());
    return () => stopped.mockRestore();
  });

  test("with wrong codes, the teacher's links admit newcomers, and a bare code is not told from a wrong one", async () => {
    const [one, two] = await start({ rateScale: 0.05 });
    const teacher = await connectTo(one);
    const { code: room } = await teacher.must("room:create", { game: "rps", name: "Ms Ada" });
    const owned = await challengesAt(one.url).create(WEEK);
    for (const node of [one, two]) expect(await floodCodes(node)).toBe("too_many_wrong_codes");

    const [roomPass, pass] = [
      await passOf(one, room, teacher.token),
      await passOf(one, owned.code, owned.key),
    ];
    const follow = async (link) => {
      const page = await get(two.url + link);
      const cookie = page.headers.get("set-cookie").split(";")[0];
      return { cookie, html: await page.text(), pupil: await connectTo(two, { extraHeaders: { cookie } }) };
    };
    const invited = await follow(`/r/${room}?pass=${roomPass}`);
    expect(invited.html).toContain("Ms Ada");
    await invited.pupil.must("room:join", { room });
    const { cookie, pupil } = await follow(`/c/${owned.code}?pass=${pass}`);
    expect((await get(`${two.url}/api/challenges/${owned.code}`, { cookie })).status).toBe(200);
    await pupil.must("room:create", { game: "hangman", challenge: owned.code });

    // A pass opens its own code, and no other.
    for (const code of [room, "AAAAAA"]) {
      expect((await pupil.send("room:watch", { room: code })).error.reason).toBe("too_many_wrong_codes");
      expect((await get(`${two.url}/api/passes/${code}`, { cookie })).status).toBe(429);
    }
  });

  test("with wrong codes, a run is resumed with no pass", async () => {
    const [one, two] = await start({ rateScale: 0.05 });
    const { code } = await challengesAt(one.url).create(WEEK);
    const ada = await connectTo(one);
    await ada.must("room:create", { game: "hangman", challenge: code });
    await floodCodes(two);
    await (await connectTo(two, { token: ada.token })).must("room:create", {
      game: "hangman",
      challenge: code,
    });
  });

  test("with uploads, the teacher still reads and corrects her challenge", async () => {
    const [server] = await start({ rateScale: 0.02 });
    const api = challengesAt(server.url);
    const owned = await api.create(WEEK);
    const post = { method: "POST", body: "{}" };
    await untilRefused(() => upload(server, "1", nanoid()));
    const spoil = () =>
      fetch(`${server.url}/api/challenges`, { ...post, headers: { [VISITOR_HEADER]: nanoid() } });
    expect(await untilRefused(async () => (await spoil()).json())).toBe("too_many_challenges");
    expect([(await api.results(owned)).ok, (await api.correct(owned, WEEK)).ok]).toEqual([true, true]);
  });

  test.each([
    ["sockets", () => {}],
    ["connections", (pupil) => pupil.close()],
  ])("with %s, whoever has a seat comes back, and a spectator does not", async (_what, then) => {
    const [first, server] = await start({ rateScale: 0.01 });
    const { ada, code } = await startMatch(first);
    const spectator = await connectTo(server);
    await spectator.must("room:watch", { room: code });
    const open = (token) =>
      connectTo(server, { token }).then(
        (pupil) => ({ done: then(pupil) }),
        ({ data }) => ({ error: data }),
      );
    expect(await untilRefused(open)).toBe("too_many_connections");
    expect((await open(spectator.token)).error.reason).toBe("too_many_connections");
    const back = await connectTo(server, { token: ada.token });
    expect(await back.must("room:watch", { room: code })).toMatchObject({ you: 0 });
  });

  test("with wrong codes sent all at once, each one that is answered is paid for", async () => {
    const [server] = await start({ rateScale: 0.2 });
    const guesser = await connectTo(server);
    const replies = await times(20, () => guesser.send("room:watch", { room: "AAAAAA" }));
    const answered = replies.filter(({ error }) => error.code === "not_found").length;
    // A player gets back 10 a minute.
    performance.now.mockReturnValue(performance.now() + (answered - 10) * 6_000);
    expect((await guesser.send("room:watch", { room: "AAAAAA" })).error.reason).toBe("too_many_wrong_codes");
  });
});

test("an allowance comes back steadily, and no further than full", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const allowance = new Allowance({ points: 60, seconds: 60 });
  expect([allowance.take(60), allowance.take()]).toEqual([true, false]);
  now.mockReturnValue(2_000);
  expect([allowance.take(2), allowance.take()]).toEqual([true, false]);
  now.mockReturnValue(3_600_000);
  allowance.giveBack();
  expect([allowance.take(60), allowance.take()]).toEqual([true, false]);
});

test("among many keys, a full allowance is forgotten and a spent one is not", () => {
  const allowances = new Allowances({ points: 1, seconds: 3_600 });
  const [full, spent] = [allowances.of("full"), allowances.of("spent")];
  spent.take();
  for (let key = 0; key < 1_000; key++) allowances.of(`${key}`);
  expect([allowances.of("full") === full, allowances.of("spent") === spent]).toEqual([false, true]);
});

test("text past its limit is refused before it is normalised", async () => {
  const { ada, code } = await startMatch(await serve(), { game: "hangman" });
  const marks = `a${"\u0301\u0316".repeat(3_500)}`;
  const normalize = vi.spyOn(String.prototype, "normalize");
  const replies = [
    await ada.send("room:create", { game: "rps", name: marks }),
    await ada.send("room:pair", { game: "rps", name: marks }),
    await ada.send("room:join", { room: code, name: marks }),
    await ada.send("room:queue", { room: code, name: marks }),
    await ada.send("room:chat", { text: marks }),
    await ada.send("room:move", { move: { word: marks } }),
    await ada.send("room:move", { move: { word: "apple", hint: marks } }),
    await ada.send("word:check", { word: marks }),
  ];
  expect(replies.map(({ error }) => error.code)).toEqual(Array(8).fill("invalid"));
  expect(normalize.mock.contexts.filter((text) => text.length > 1_000)).toEqual([]);
  // Spaces are dropped before the length counts.
  await ada.must("room:chat", { text: `hello${" ".repeat(5_000)}` });
});

test("a long history counts as several requests", async () => {
  const { ada, ben } = await startMatch(await serve());
  for (const player of [ada, ben]) await times(100, () => player.must("room:chat", { text: "hello" }));
  const replies = await times(80, () => ada.send("room:history"));
  expect(replies[0].chat).toHaveLength(200);
  expect(replies.map(({ error }) => error?.reason)).toContain("too_fast");
});

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("a big screen is told of every one of many reactions, and a spectator of only a few", async () => {
    const [first, second] = await start();
    const { code } = await startMatch(first);
    const screen = await connectTo(first);
    await screen.must("room:watch", { room: code, screen: true });
    const fans = await times(30, async () => {
      const fan = await connectTo(second);
      await fan.must("room:watch", { room: code });
      return fan;
    });
    await Promise.all(
      fans.map((fan) =>
        times(6, (index) => fan.must("room:react", { reaction: index < 4 ? "wow" : "nice" })),
      ),
    );
    const heard = (player, event) => player.frames.filter(({ name }) => name === event);
    const total = (reaction) =>
      heard(screen, "room:cheers").reduce((sum, { payload }) => sum + (payload.counts[reaction] ?? 0), 0);
    await expect.poll(() => [total("wow"), total("nice")]).toEqual([120, 60]);
    expect(heard(fans[0], "room:reaction").length).toBeLessThan(90);
    expect(heard(fans[0], "room:cheers")).toEqual([]);
  });
});
