import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { launch, PARLOUR, sparePort } from "../support/process.ts";
import { connectTo, tempFolder } from "../support/server.ts";

// No real tunnel is opened. The stand-in's lines have the form of those in cloudflared's quick_tunnel.go.

const ADDRESS = "https://plum-otter-quiet-lid.trycloudflare.com";
const logged = (level, ...lines) => lines.map((line) => `2026-01-01T12:00:00Z ${level} ${line}\n`).join("");
const ASKING = logged(
  "INF",
  "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)",
  "Requesting new quick Tunnel on trycloudflare.com...",
);
const CREATED = logged(
  "INF",
  `+${"-".repeat(92)}+`,
  "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |",
  `|  ${ADDRESS.padEnd(90)}|`,
  `+${"-".repeat(92)}+`,
);
const CONNECTED = logged("INF", "Registered tunnel connection connIndex=0 event=0 protocol=http2");

/** Runs `serve --tunnel` with only a stand-in on the PATH, which prints and exits as the test tells it. */
async function serveWithStandIn(...flags) {
  const [folder, port, controlPort] = [tempFolder(), await sparePort(), await sparePort()];
  const standIn = `#!${process.execPath}
    require("node:http").createServer((request, response) => {
      const { print, exit } = Object.fromEntries(new URLSearchParams(request.url.slice(1)));
      process.stderr.write(print);
      response.end(JSON.stringify(process.argv.slice(2)), () => exit && process.exit(Number(exit)));
    }).listen(${controlPort}, "127.0.0.1");`;
  writeFileSync(join(folder, "cloudflared"), standIn, { mode: 0o755 });
  const server = serveOnPath(folder, "--port", `${port}`, ...flags);
  const tell = (order) =>
    fetch(`http://127.0.0.1:${controlPort}/?${new URLSearchParams({ print: "", ...order })}`);
  const isRunning = () => tell().then(Boolean, () => false);
  await expect.poll(isRunning).toBe(true);
  return { server, url: `http://127.0.0.1:${port}`, tell, isRunning };
}

function serveOnPath(PATH, ...flags) {
  const command = [PARLOUR, "serve", "--tunnel", "--data-dir", tempFolder(), ...flags];
  const server = launch(process.execPath, command, { env: { PATH } });
  onTestFinished(() => server.stop("SIGTERM"));
  return server;
}

const publicUrlOf = async (url) => (await (await fetch(`${url}/api/info`)).json()).publicUrl;

describe.skipIf(process.platform === "win32")("--tunnel", () => {
  test("puts its address in the welcome and in invites, tells visitors apart, and ends with the server", async () => {
    const { server, url, tell, isRunning } = await serveWithStandIn("--rate-scale", "0.002");
    const askedEarly = publicUrlOf(url);
    const flags = await (await tell({ print: ASKING + CREATED + CONNECTED })).json();
    expect(flags).toEqual(expect.arrayContaining(["tunnel", "--no-autoupdate", `--url=${url}`]));
    await server.printed(/200 requests/);
    expect(server.output).toMatch(new RegExp(`join at ${ADDRESS}\n[█▀▄ ]{20}.*changes each time`, "s"));
    expect(await askedEarly).toBe(ADDRESS);

    const from = (address) =>
      connectTo({ url }, { extraHeaders: { origin: ADDRESS, "x-forwarded-for": address } });
    for (const _socket of [1, 2, 3]) await from("203.0.113.1");
    await expect(from("203.0.113.1")).rejects.toThrow("too many connections");
    await from("203.0.113.2");

    expect(await server.stop("SIGTERM")).toBe(0);
    await expect.poll(isRunning).toBe(false);
    expect(server.output).not.toMatch(/died|trust-proxy/);
  });

  test("connects over TCP, since schools block UDP", async () => {
    const { tell } = await serveWithStandIn();
    expect(await (await tell()).json()).toContain("--protocol=http2");
  });

  test("says so when it dies, and the server goes on without its address", async () => {
    const { server, url, tell } = await serveWithStandIn();
    await tell({ print: ASKING + CREATED + CONNECTED });
    await server.printed(/Friends can join/);
    await tell({ print: logged("ERR", "no more connections active and exiting"), exit: 1 });
    await server.printed(/no more connections active.*The tunnel has died/);
    expect(await publicUrlOf(url)).toBeNull();
  });

  test.each([
    [
      "no such host",
      'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\n',
    ],
    [
      "dial the edge",
      CREATED + logged("ERR", "Failed to dial the edge") + logged("INF", "Tunnel server stopped"),
    ],
  ])("that never opens (%s) gives no address, and says why", async (cause, print) => {
    const { server, tell } = await serveWithStandIn("--log-level", "silent");
    await tell({ print: ASKING + print, exit: 1 });
    expect(await server.exited).toBe(1);
    expect(server.output).toMatch(new RegExp(`^The tunnel did not open .*${cause}.*\n$`));
  });

  test("that is still opening ends with the server", async () => {
    const { server, isRunning } = await serveWithStandIn();
    await server.stop("SIGTERM");
    await expect.poll(isRunning).toBe(false);
  });

  test.each([
    [[], /^--tunnel cannot run cloudflared \(ENOENT\), so install it .+\n$/],
    [["--public-url", "https://games.example.org"], /^--tunnel finds its own address.+\n$/],
  ])("with no cloudflared and the flags %j ends in one sentence", async (flags, sentence) => {
    const server = serveOnPath(tempFolder(), "--port", "0", "--log-level", "silent", ...flags);
    expect(await server.exited).toBe(1);
    expect(server.output).toMatch(sentence);
  });
});
