import { request } from "node:http";
import fc from "fast-check";
import { expect, test } from "vitest";
import { REQUESTS } from "../../shared/protocol/requests.ts";
import { ManualClock } from "../support/clock.ts";
import { connectTo, serve, startMatch } from "../support/server.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const CODES = ["invalid", "not_found", "room_full", "not_seated", "stale_turn", "not_allowed"];
const EVENTS = [...Object.keys(REQUESTS), "room:state", "error", "__proto__", "constructor", "", 7];

/** A server whose errors are gathered, since a request that throws inside it is a fault. */
async function watchedServer(overrides = {}) {
  const errors = [];
  const log = { info() {}, warn() {}, error: (fields) => errors.push(fields) };
  return { errors, server: await serve({ rateScale: 1_000 }, { log, ...overrides }) };
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.uint8Array().map(Buffer.from),
  fc.constantFrom(undefined, -1, 1.5, 2 ** 53, "\u0000", "\ud800", "__proto__", "x".repeat(300), {
    toString: 1,
  }),
);

/** Payloads in which each field is right, wrong or missing, so that they get past the first check. */
function payloads(code, turn) {
  const field = (...right) =>
    fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...right) }, { weight: 1, arbitrary: junk });
  const anyText = fc.string({ unit: "binary" });
  const fields = fc.record({
    id: fc.oneof({ weight: 6, arbitrary: fc.uuid() }, { weight: 1, arbitrary: junk }),
    room: field(code, "CCCCCC"),
    turn: field(turn),
    game: field("rps", "hangman", "toString"),
    name: fc.oneof(anyText, junk),
    bot: field("easy", "hard", undefined),
    public: field(true, undefined),
    options: field({}, { list: "constructor" }, { target: 0 }, { solo: true }, { list: "upload-\u0000" }),
    move: fc.oneof(
      junk,
      fc.dictionary(fc.constantFrom("throw", "word", "hint", "guess"), fc.oneof(anyText, junk)),
    ),
    text: fc.oneof(anyText, junk),
    word: fc.oneof(anyText, junk),
    reaction: field("hello"),
  });
  return fc.oneof({ weight: 3, arbitrary: fields }, { weight: 1, arbitrary: junk });
}

test.each(["rps", "hangman"])("anything a stranger sends leaves a %s room as it was", async (game) => {
  const { server, errors } = await watchedServer();
  const { ada, code } = await startMatch(server, { game });
  const stranger = await connectTo(server);
  const { version, view, turn } = ada.room;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...EVENTS),
      payloads(code, turn),
      junk,
      async (name, payload, notAnAck) => {
        stranger.socket.emit(name);
        stranger.socket.emit(name, payload, notAnAck);
        const reply = await stranger.socket.emitWithAck(name, payload);
        if (!reply.ok)
          expect(reply.error).toEqual({
            // Some seeds send more reactions than a room's spectators are allowed.
            code: expect.toBeOneOf(name === "room:react" ? [...CODES, "rate_limited"] : CODES),
            reason: expect.stringMatching(/^[a-z_]+$/),
            message: expect.stringMatching(/\.$/),
            ...(reply.error.reason === "bad_field" && { params: { field: expect.any(String) } }),
          });
      },
    ),
    { seed: SEED, numRuns: 600 },
  );
  expect(await ada.must("room:watch", { room: code })).toMatchObject({ version, view });
  expect(errors).toEqual([]);
});

test.each(["rps", "hangman"])("whatever a %s player sends that is refused changes nothing", async (game) => {
  // A view has countdowns, so the clock stands still.
  const { server, errors } = await watchedServer({ clock: new ManualClock() });
  const { ada, code } = await startMatch(server, { game });
  const names = fc.constantFrom(
    "room:move",
    "room:chat",
    "room:join",
    "room:rematch",
    "room:claim",
    "room:add-bot",
  );
  await fc.assert(
    fc.asyncProperty(names, payloads(code, ada.room.turn), async (name, payload) => {
      const before = await ada.must("room:watch");
      const reply = await ada.ask(name, payload);
      if (!reply.ok) expect(await ada.must("room:watch")).toEqual(before);
    }),
    { seed: SEED, numRuns: 400 },
  );
  expect(errors).toEqual([]);
});

test("any request to any route is answered, with no server error and no stack", async () => {
  const { server, errors } = await watchedServer();
  const starts = fc.constantFrom(
    "/",
    "/r/",
    "/r/CCCCCC/",
    "/practice/",
    "/assets/",
    "/api/lists?title=",
    "/api/info",
    "/socket.io/?EIO=4&",
  );
  const parts = fc.constantFrom(
    "%",
    "%00",
    "%E0%A4%A",
    "..",
    "%2e%2e/",
    "/",
    "?",
    "&title=b",
    "[x]=1",
    "<",
    "watch",
    "sid=x",
    "a".repeat(900),
  );
  const headerNames = fc.constantFrom(
    "origin",
    "range",
    "content-encoding",
    "content-type",
    "accept-encoding",
    "x-forwarded-for",
    "x-forwarded-host",
  );
  const headers = fc.dictionary(
    headerNames,
    fc.oneof(fc.string(), fc.constantFrom("gzip", "br", "bytes=9999999-")),
  );
  const methods = fc.constantFrom("GET", "HEAD", "POST", "PUT", "OPTIONS");
  await fc.assert(
    fc.asyncProperty(
      methods,
      starts,
      fc.array(parts, { maxLength: 3 }),
      headers,
      fc.uint8Array(),
      async (method, start, rest, headers, bytes) => {
        const response = await new Promise((resolve, reject) => {
          const options = { method, path: start + rest.join(""), headers, agent: false };
          request(server.url, options, resolve)
            .on("error", reject)
            .end(method === "POST" ? bytes : undefined);
        });
        expect(response.statusCode).toBeLessThan(500);
        expect(Buffer.concat(await response.toArray()).toString()).not.toContain("node_modules");
      },
    ),
    { seed: SEED, numRuns: 400 },
  );
  expect(errors).toEqual([]);
});

test.each([[undefined], ["short"], ["x".repeat(129)], [`${"x".repeat(21)}!`], [{}], [7]])(
  "the token %j is turned away as invalid",
  async (token) => {
    await expect(connectTo(await serve(), { auth: { token } })).rejects.toMatchObject({
      data: { code: "invalid" },
    });
  },
);

test.each([
  [{ game: "chess" }, "rps, hangman"],
  [{ game: "rps", name: "n".repeat(25) }, "at most 24"],
  [{ game: "rps", bot: "expert" }, "easy, normal or hard"],
  [{ game: "rps", options: { target: 100 } }, "1 to 99"],
  [{ game: "rps", options: { turnSeconds: 4 } }, "5 to 600"],
  [{ game: "hangman", options: { attempts: 13 } }, "1 to 12"],
  [{ game: "hangman", options: { solo: true } }, "needs a bot"],
  [{ game: "hangman", options: { list: "nothing" } }, "no such word list"],
])("creating %j is refused with the reason", async (payload, reason) => {
  const reply = await (await connectTo(await serve())).send("room:create", payload);
  expect(reply.error).toMatchObject({
    code: "invalid",
    reason: expect.any(String),
    message: expect.stringContaining(reason),
  });
});

test("a request is checked for its shape, then its seat, then its turn, then the rules", async () => {
  const server = await serve();
  const { ada, code } = await startMatch(server);
  const stranger = await connectTo(server);
  await ada.move({ throw: "rock" });
  const codeFor = async (player, turn, choice) =>
    (await player.send("room:move", { room: code, turn, move: { throw: choice } })).error.code;
  expect(await codeFor(stranger, 99, "lizard")).toBe("invalid");
  expect(await codeFor(stranger, 99, "rock")).toBe("not_seated");
  expect(await codeFor(ada, 99, "rock")).toBe("stale_turn");
  expect(await codeFor(ada, ada.room.turn, "rock")).toBe("not_allowed");
});
