import { once } from "node:events";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FORMAT } from "../../shared/room/format.ts";
import { tempRedis } from "../support/cluster.ts";
import { sparePort } from "../support/process.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { playRound, serve, startMatch } from "../support/server.ts";

const PASSWORD = "open-sesame";
const withPassword = (url, password) => url.replace("//", `//:${password}@`);

async function warningsWith(settings, options) {
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  await serve({ redisUrl: (await tempRedis(settings)).url, ...options }, { log });
  return log.warn.mock.calls.map((call) => call.at(-1)).filter((message) => message.includes("Redis"));
}

describe.skipIf(!REDIS_SERVER)("a node that starts on Redis", () => {
  test("has no warning for a safe one", async () => {
    expect(await warningsWith([])).toEqual([]);
  });

  test.each([
    ["appendonly", "no", "yes"],
    ["appendfsync", "everysec", "always"],
    ["maxmemory-policy", "allkeys-lru", "noeviction"],
    ["no-appendfsync-on-rewrite", "yes", "no"],
  ])("refuses %s %s and writes nothing, or with --unsafe-redis warns", async (name, unsafe, safe) => {
    const redis = await tempRedis([`--${name}`, unsafe]);
    await expect(serve({ redisUrl: redis.url })).rejects.toThrow(
      `set ${name} ${safe}, or accept that with --unsafe-redis`,
    );
    expect(await redis.call("DBSIZE")).toBe(0);
    expect(await warningsWith([`--${name}`, unsafe], { unsafeRedis: true })).toEqual([
      `Redis could lose confirmed moves: set ${name} ${safe}`,
    ]);
  });

  test("refuses what INFO shows when CONFIG is hidden", async () => {
    const settings = [
      "--rename-command",
      "CONFIG",
      "",
      "--appendonly",
      "no",
      "--maxmemory-policy",
      "allkeys-lru",
    ];
    await expect(warningsWith(settings)).rejects.toThrow("set appendonly yes, maxmemory-policy noeviction,");
  });

  test("warns when the settings are hidden", async () => {
    expect(await warningsWith(["--rename-command", "CONFIG", ""])).toEqual([
      expect.stringContaining("does not show its settings"),
    ]);
  });

  test("refuses a newer release's data, and writes nothing", async () => {
    const redis = await tempRedis();
    await redis.call("SET", "parlour:format", FORMAT + 1);
    const changes = async () => (await redis.call("INFO", "persistence")).match(/since_last_save:\d+/)[0];
    const before = await changes();
    await expect(serve({ redisUrl: redis.url })).rejects.toThrow("written by a newer Parlour");
    expect(await changes()).toBe(before);
  });

  test("says why it cannot, without the password", async () => {
    const { url } = await tempRedis(["--requirepass", PASSWORD]);
    const scriptless = await tempRedis(["--rename-command", "EVALSHA", ""]);
    const causes = [
      [withPassword(url, "not-sesame"), "WRONGPASS"],
      [url, "NOAUTH"],
      [withPassword(url, "100%sesame"), "percent-encode"],
      [`${withPassword(url, PASSWORD)}/99`, "DB index"],
      [withPassword(`redis://127.0.0.1:${await sparePort()}`, PASSWORD), "ECONNREFUSED"],
      [scriptless.url, "unknown command"],
    ];
    for (const [redisUrl, cause] of causes) {
      const { message } = await serve({ redisUrl }).catch((error) => error);
      expect(message).toContain(cause);
      expect(message).toContain("--redis-url");
      expect(message).not.toContain("sesame");
    }
  });

  test("refuses a user with no channels, and plays with just the rights that the manual gives", async () => {
    const redis = await tempRedis([
      "--user",
      "parlour",
      "on",
      `>${PASSWORD}`,
      "~*",
      "resetchannels",
      "+@all",
    ]);
    const redisUrl = redis.url.replace("//", `//parlour:${PASSWORD}@`);
    await expect(serve({ redisUrl })).rejects.toThrow("give it &parlour:*");
    expect(await redis.call("DBSIZE")).toBe(0);

    const rights = ["resetkeys", "~parlour:*", "&parlour:*", "+@all", "-@dangerous", "+info"];
    await redis.call("ACL", "SETUSER", "parlour", ...rights);
    const { ada, ben } = await startMatch(
      await serve({ redisUrl }),
      { game: "rps" },
      await serve({ redisUrl }),
    );
    await playRound(ada, ben, ["rock", "scissors"]);
    expect(ada.room.view.score).toEqual([1, 0]);
  });

  test("refuses a Redis before 6.2, and takes 10.0 for a later one", async () => {
    const { url } = await tempRedis();
    const { info } = Redis.prototype;
    const claim = (version) =>
      vi.spyOn(Redis.prototype, "info").mockImplementation(async function (...args) {
        return (await info.apply(this, args)).replace(/redis_version:\S+/, `redis_version:${version}`);
      });
    claim("6.0.16");
    await expect(serve({ redisUrl: url })).rejects.toThrow("Redis 6.0.16 is too old");
    claim("10.0.0");
    await serve({ redisUrl: url });
  });

  test("logs no password, token or word, even when a commit fails", async () => {
    const redis = await tempRedis(["--user", "parlour", "on", `>${PASSWORD}`, "~*", "&*", "+@all"]);
    const print = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => print.mockRestore());
    const logged = () => print.mock.calls.join("\n");
    const redisUrl = redis.url.replace("//", `//parlour:${PASSWORD}@`);
    const node = await serve({ redisUrl, logLevel: "info" });
    const { ada, ben } = await startMatch(node, { game: "hangman" });
    await redis.call("CONFIG", "SET", "maxmemory", "1");
    await ada.send("room:move", { move: { word: "quokka" } });
    await expect.poll(logged).toContain("A request failed");
    await redis.kill();
    await expect.poll(logged).toContain("Redis is away");
    await redis.start();
    await expect.poll(logged).toContain("Redis is back");
    await node.close();
    for (const secret of [PASSWORD, "quokka", ada.token, ben.token]) expect(logged()).not.toContain(secret);
  });
});

test("a rediss:// address names its host in the TLS greeting", async () => {
  const names = [];
  const SNICallback = (name, refuse) => refuse(new Error(`${names.push(name)}`));
  const server = createServer({ SNICallback }).listen(0, "localhost");
  await once(server, "listening");
  onTestFinished(() => server.close());
  await expect(serve({ redisUrl: `rediss://localhost:${server.address().port}` })).rejects.toThrow(
    "--redis-url",
  );
  expect(names).toContain("localhost");
});
