import { describe, expect, test } from "vitest";
import { connectTo, serve, startMatch } from "../support/server.ts";

const upload = async (server, body, headers = {}) =>
  (await fetch(`${server.url}/api/lists?title=Week%203`, { method: "POST", body, headers })).json();

test("the health checks answer, and metrics are on their own port alone", async () => {
  const server = await serve({ metricsPort: 0 });
  const { ada } = await startMatch(server);
  await ada.send("room:move", { turn: 99, move: { throw: "rock" } });
  const statuses = await Promise.all(
    ["/healthz", "/readyz", "/metrics"].map(async (path) => (await fetch(server.url + path)).status),
  );
  expect(statuses).toEqual([200, 200, 404]);
  const metrics = await (await fetch(server.metricsUrl)).text();
  for (const line of [
    "parlour_sockets 2",
    "parlour_rooms_open 1",
    "parlour_rooms_stored 1",
    'parlour_refusals_total{code="stale_turn"} 1',
    'parlour_request_duration_seconds_count{request="room:join"} 1',
    "nodejs_eventloop_lag_p99_seconds ",
  ]) {
    expect(metrics).toContain(line);
  }
});

test("an invite's preview shows the host's name as text", async () => {
  const server = await serve({ publicUrl: "https://games.example.org/" });
  const { code } = await (await connectTo(server)).must("room:create", {
    game: "hangman",
    name: `"><script>$'&`,
  });
  const response = await fetch(`${server.url}/r/${code.toLowerCase()}`);
  const html = await response.text();
  expect(html).toContain(
    '<meta property="og:title" content="&quot;&gt;&lt;script&gt;$&#39;&amp; invites you to Hangman">',
  );
  expect(html).toContain('content="https://games.example.org/preview.png"');
  expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'self'/);
  expect(response.headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade/);
});

test("a group's link is an invite though both seats are held, and its big screen is for watching", async () => {
  const server = await serve();
  const ada = await connectTo(server);
  const { code } = await ada.must("room:create", { game: "hangman", name: "Ada" });
  await ada.must("room:add-crowd");
  const page = async (path) => (await fetch(`${server.url}/r/${code}${path}`)).text();
  expect(await page("")).toContain("<title>Ada invites you to Hangman");
  expect(await page("/screen")).toContain("<title>Watch Ada and");
});

test("a preview names its own link, key and all, and only its picture may be shown by other sites", async () => {
  const { url } = await serve({ publicUrl: "https://games.example.org" });
  const page = await fetch(`${url}/r/AAAAAA?key=k&x=1`);
  expect(await page.text()).toContain('"og:url" content="https://games.example.org/r/AAAAAA?key=k&amp;x=1"');
  const responses = [page, await fetch(`${url}/preview.png`)];
  expect(responses.map(({ headers }) => headers.get("cross-origin-resource-policy"))).toEqual([
    "same-origin",
    "cross-origin",
  ]);
});

test("the page links to the licences of the code and typefaces in it", async () => {
  const { url } = await serve();
  const [, path] = /rel="license" href="(.+?)"/.exec(await (await fetch(url)).text());
  const licences = await (await fetch(url + path)).text();
  for (const notice of [
    "## preact",
    "## socket.io-client",
    "Permission is hereby granted",
    "SIL OPEN FONT LICENSE",
  ])
    expect(licences).toContain(notice);
});

test("the page's script is served compressed, and cached by its content hash", async () => {
  const { url } = await serve();
  const [path] = /\/assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
  const { headers } = await fetch(url + path, { headers: { "accept-encoding": "gzip, br" } });
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
    "br",
    "public, max-age=31536000, immutable",
  ]);
});

describe("an uploaded list", () => {
  test("gives each pupil a solo game with its hint, across a restart, and never the list", async () => {
    const first = await serve();
    const { practice, reading } = await upload(
      first,
      "Photosynthesis: How leaves eat\n12345\nChlorophyll: It is green",
    );
    expect(reading).toMatchObject({
      words: [{ word: "Photosynthesis" }, { word: "Chlorophyll" }],
      skipped: [{ line: 2 }],
    });
    await first.close();

    const pupil = await connectTo(await serve({ dataDir: first.dataDir }));
    await pupil.must("room:create", {
      game: "hangman",
      bot: "normal",
      options: { solo: true, list: practice },
    });
    const { view } = await pupil.sees((room) => room.view.phase === "guessing");
    expect(view).toMatchObject({ list: "Week 3", hint: expect.stringMatching(/leaves|green/) });
    expect((await pupil.send("room:suggest")).error.code).toBe("not_allowed");
    expect(JSON.stringify(pupil.frames)).not.toMatch(/photosynthesis|chlorophyll/i);
  });

  test("suggests words in its uploader's private room, and is kept out of public ones", async () => {
    const server = await serve();
    const { list } = await upload(server, "Photosynthesis");
    const { ada, ben } = await startMatch(server, { game: "hangman", options: { list } });
    expect(await ben.send("room:suggest")).toEqual({ ok: true, word: "Photosynthesis" });
    expect(JSON.stringify(ben.frames)).not.toContain(list);
    expect(
      (await ada.send("room:create", { game: "hangman", public: true, options: { list } })).error.code,
    ).toBe("not_allowed");
  });

  test("is refused with the reason when it is empty, too large, or sent by another site", async () => {
    const server = await serve();
    expect((await upload(server, "")).error.message).toMatch(/no words/);
    expect((await upload(server, "apple\n".repeat(100_000))).error.message).toMatch(/at most 512 KB/);
    expect((await upload(server, "apple", { origin: "https://other.example" })).error.code).toBe(
      "not_allowed",
    );
  });
});

test("a request that seems to come from another site is logged, with the header that a proxy should pass on", async () => {
  const warnings = [];
  const server = await serve({}, { log: { info() {}, error() {}, warn: (text) => warnings.push(text) } });
  await upload(server, "apple", { origin: "https://other.example" });
  expect(warnings).toContainEqual(expect.stringContaining("Host header"));
});

test("the spelling check knows the dictionary and the lists", async () => {
  const player = await connectTo(await serve());
  const known = async (word) => (await player.ask("word:check", { word })).known;
  expect(await Promise.all(["Necessary", "Star fruit", "red herring", "neccessary", ""].map(known))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
