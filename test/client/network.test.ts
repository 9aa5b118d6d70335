import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { getInfo, postList } from "../../client/http.ts";
import { reaches } from "../support/connection.ts";
import { connectTo, serve } from "../support/server.ts";
import { open } from "./support.ts";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A proxy that passes on plain requests, and holds every WebSocket upgrade without a word. */
async function silentProxyTo({ url }) {
  const held = new Set();
  const proxy = createServer((near, response) => {
    const far = request(url + near.url, { method: near.method, headers: near.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    near.pipe(far.on("error", () => response.destroy()));
  }).on("upgrade", (_request, socket) => {
    held.add(socket);
    socket.on("error", () => {}).on("end", () => socket.destroy());
    socket.on("close", () => held.delete(socket)).resume();
  });
  return { url: await listen(proxy), held };
}

test("behind a proxy that never answers the upgrade, play goes on by polling and no attempt stays open", async () => {
  const proxy = await silentProxyTo(await serve());
  const connection = open(proxy.url);
  const statuses = new Set();
  connection.subscribe(({ status }) => statuses.add(status));
  await connection.create({ game: "rps", bot: "normal" });
  expect((await connection.move({ throw: "rock" })).room.logged.rounds).toBe(1);
  expect([...statuses]).toEqual(["connecting", "online"]);
  connection.close();
  await expect.poll(() => proxy.held.size).toBe(0);
});

test("a connection over the cap is told why, until there is room for it", async () => {
  const server = await serve({ rateScale: 0.002 });
  const others = await Promise.all([1, 2, 3].map(() => connectTo(server)));
  const connection = open(server.url);
  expect((await reaches(connection, ({ status }) => status === "offline")).refusal).toMatchObject({
    code: "rate_limited",
    message: expect.stringMatching(/too many connections/),
  });
  others[0].close();
  expect((await reaches(connection, ({ status }) => status === "online")).refusal).toBeNull();
});

test("a connection whose handshake is refused is told why, and one that finds no server is not", async () => {
  const server = await serve({ rateScale: 0.0001 });
  await connectTo(server);
  const connection = open(server.url);
  expect((await reaches(connection, ({ refusal }) => refusal)).refusal).toEqual({
    code: "rate_limited",
    reason: "too_many_connections",
    message: expect.stringMatching(/too many connections/),
  });
  await server.close();
  expect((await reaches(connection, ({ refusal }) => !refusal)).status).toBe("offline");
});

test("an HTTP answer is the server's own, or its refusal", async () => {
  const { url } = await serve();
  const upload = (text) => postList(url, new Blob([text]), { title: "Mine" });
  expect(await getInfo(url)).toMatchObject({ ok: true, publicUrl: null });
  expect(await upload("plum\npear")).toMatchObject({ ok: true, reading: { words: { length: 2 } } });
  expect((await upload("")).error.code).toBe("invalid");
});

test.each(["<h1>Sign in to the Wi-Fi</h1>", "null", "{}", '{"lists":[7]}', '{"error":"Bad gateway"}'])(
  "an HTTP answer of %s is no server's",
  async (body) => {
    const url = await listen(createServer((_request, response) => response.end(body)));
    expect((await getInfo(url)).error.code).toBe("unavailable");
  },
);
