import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { challengesAt } from "../../client/challenges.ts";
import { postList } from "../../client/http.ts";
import { packagePath } from "../../server/package.ts";
import { launch, PARLOUR, sparePort } from "../support/process.ts";
import { REDIS_SERVER, startRedis } from "../support/redis.ts";
import { connectTo, playRound, serve, startMatch, tempFolder } from "../support/server.ts";

const read = (...path) => readFileSync(packagePath(...path), "utf8");

async function run(command, args, env = {}) {
  const program = launch(command, args, { cwd: packagePath(), env: { PATH: process.env.PATH, ...env } });
  return { code: await program.exited, output: program.output };
}

const parlour = (args, env) => run(process.execPath, [PARLOUR, ...args], env);

async function roomOn(server, code, token) {
  return (await connectTo(server, { token })).must("room:watch", { room: code });
}

/** A unit's command, with its folders moved under `root`. */
function runUnit(name, root, instance) {
  const unit = read("deploy", name)
    .replaceAll("/var/lib", root)
    .replace("/usr/bin/node", process.execPath)
    .replace("/opt/parlour", packagePath())
    .replaceAll("%i", instance);
  const setting = (key) => new RegExp(`^${key}=(.*)`, "m").exec(unit)[1].split(" ");
  const [command, ...args] = setting("ExecStart");
  return run(command, args, Object.fromEntries(setting("Environment").map((pair) => pair.split("="))));
}

/** Each set-up's own commands, run without systemd or Docker. */
const SET_UPS = {
  systemd: {
    backUp: (root) => runUnit("parlour-backup.service", root),
    restore: (root, name) => runUnit("parlour-restore@.service", root, name),
  },
  Compose: {
    backUp(root) {
      const loop = /- (while true.*)/.exec(read("deploy", "compose.yaml"))[1];
      const once = `sleep() { [ $1 = 86400 ]; exit; }; ${loop.replace("/backups", join(root, "parlour-backups"))}`;
      return run("sh", ["-c", once], { PARLOUR_DATA_DIR: join(root, "parlour") });
    },
    restore(root, name) {
      const [command, ...args] = /entrypoint: \[(.*)\]/.exec(read("deploy", "compose.yaml"))[1].split(", ");
      const env = { PARLOUR_DATA_DIR: join(root, "parlour") };
      return run(command, [...args, join(root, "parlour-backups", name)], env);
    },
  },
};

test.skipIf(process.platform === "win32").each(Object.keys(SET_UPS))(
  "the %s set-up backs up during play, restores, and can undo the restore",
  async (name) => {
    const { backUp, restore } = SET_UPS[name];
    const root = tempFolder();
    const [dataDir, backups] = [join(root, "parlour"), join(root, "parlour-backups")];
    const server = await serve({ dataDir });
    const { ada, ben, code } = await startMatch(server);
    await playRound(ada, ben, ["rock", "scissors"]);
    expect(await backUp(root)).toMatchObject({ code: 0 });
    await playRound(ada, ben, ["rock", "scissors"]);
    const [first] = readdirSync(backups);
    expect(await restore(root, first)).toEqual({ code: 1, output: expect.stringContaining("in use") });
    await server.close();

    for (const [index, score] of [1, 2].entries()) {
      expect(await restore(root, readdirSync(backups).sort()[index])).toMatchObject({ code: 0 });
      const restored = await serve({ dataDir });
      expect((await roomOn(restored, code, ada.token)).view.score).toEqual([score, 0]);
      await restored.close();
    }
  },
);

test("the image's health check passes only while the server is ready", async () => {
  const [command, ...args] = JSON.parse(/^HEALTHCHECK .*?CMD (.*)/m.exec(read("Dockerfile"))[1]);
  const port = await sparePort();
  const check = async () => (await run(command, args, { PARLOUR_PORT: `${port}` })).code;
  expect(await check()).toBe(1);
  await serve({ port });
  expect(await check()).toBe(0);
});

test("the Compose network has IPv6, so that its visitors keep their own addresses", () => {
  expect(read("deploy", "compose.yaml")).toMatch(
    /^networks:\n {2}default:\n(.*#.*\n)* {4}enable_ipv6: true$/m,
  );
});

test("--keep deletes only older backups, and only after making a new one", async () => {
  const [{ dataDir }, backups] = [await serve(), tempFolder()];
  const dated = ["2020-01-01T03-00-00.000Z", "2020-01-02T03-00-00.000Z"];
  for (const name of [...dated, "by-hand"]) {
    mkdirSync(join(backups, name));
    writeFileSync(join(backups, name, "parlour.db"), "");
  }
  const backUp = (keep, from) => parlour(["backup", backups, "--keep", keep, "--data-dir", from]);
  expect((await backUp("1", tempFolder())).code).toBe(1);
  expect((await backUp("0", dataDir)).output).toMatch(/at least 1/);
  expect(readdirSync(backups)).toHaveLength(3);
  expect((await backUp("2", dataDir)).code).toBe(0);
  const kept = readdirSync(backups).sort();
  expect(kept).toEqual([dated[1], expect.stringMatching(/Z$/), "by-hand"]);
  expect((await parlour(["restore", backups, "--data-dir", tempFolder()])).output).toContain(kept[1]);
});

test("a server on Redis is not given a backup of the SQLite that it no longer uses", async () => {
  const env = { PARLOUR_DATA_DIR: (await serve()).dataDir, PARLOUR_REDIS_URL: "redis://127.0.0.1:1" };
  expect(await parlour(["backup", tempFolder()], env)).toEqual({
    code: 1,
    output: expect.stringContaining("redis-cli --rdb"),
  });
});

test.each([
  ["is empty", (file) => writeFileSync(file, "")],
  ["is no database", (file) => writeFileSync(file, "x".repeat(8_192))],
  ["is of a newer format", (file) => new Database(file).exec("PRAGMA user_version = 999")],
])("a backup that %s is refused, and the data stays", async (_, write) => {
  const [server, backup] = [await serve(), tempFolder()];
  const { ada, code } = await startMatch(server);
  await server.close();
  write(join(backup, "parlour.db"));
  const refusal = await parlour(["restore", backup, "--data-dir", server.dataDir]);
  expect(refusal).toEqual({ code: 1, output: expect.stringMatching(/^[^\n]+\n$/) });
  expect((await roomOn(await serve({ dataDir: server.dataDir }), code, ada.token)).you).toBe(0);
});

describe.skipIf(!REDIS_SERVER)("restoring into Redis", () => {
  async function emptyRedis(settings) {
    const redis = await startRedis(settings);
    onTestFinished(redis.close);
    return redis;
  }

  /** Stores some of everything. */
  async function fill(options) {
    const server = await serve(options);
    const { ada, ben, code } = await startMatch(server);
    await playRound(ada, ben, ["rock", "scissors"]);
    await ada.must("room:chat", { text: "¡hola!" });
    await postList(server.url, new TextEncoder().encode("otter\nbadger"), { title: "Mine" });
    const owned = await challengesAt(server.url).create({ title: "Week 1", words: [{ word: "otter" }] });
    await server.close();
    return { dataDir: server.dataDir, token: ada.token, code, owned };
  }

  test("makes every kind of key that a server would have, and the game goes on", async () => {
    const [native, redis] = [await emptyRedis(), await emptyRedis()];
    await fill({ redisUrl: native.url });
    const { dataDir, token, code, owned } = await fill();
    const restore = () => parlour(["restore", dataDir, "--redis-url", redis.url]);
    expect(await restore()).toEqual({ code: 0, output: expect.stringContaining("Rooms: 1.") });

    const kindsIn = async ({ call }) =>
      (await call("KEYS", "*"))
        .map((key) => key.split(":")[1])
        .filter((kind) => !["departures", "attendance"].includes(kind))
        .sort();
    expect(await kindsIn(redis)).toEqual(await kindsIn(native));
    expect(await redis.call("HGETALL", "parlour:pools")).toEqual(
      expect.arrayContaining(await native.call("HGETALL", "parlour:pools")),
    );
    const db = new Database(join(dataDir, "parlour.db"));
    const [wakeAt] = db.prepare("SELECT wake_at FROM rooms").pluck().all();
    expect(Number(await redis.call("ZSCORE", "parlour:wake", code))).toBe(wakeAt);
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    db.close();
    for (const table of tables) expect(read("server", "store", "restore.ts")).toContain(`FROM ${table}`);

    expect(await restore()).toEqual({ code: 1, output: expect.stringContaining("an empty one") });
    const server = await serve({ redisUrl: redis.url });
    const ada = await connectTo(server, { token });
    await ada.must("room:watch", { room: code });
    expect((await ada.move({ throw: "paper" })).view).toMatchObject({ score: [1, 0], mine: "paper" });
    expect((await ada.send("room:history")).chat).toEqual([{ seat: 0, text: "¡hola!" }]);
    expect(await challengesAt(server.url).results(owned)).toMatchObject({ title: "Week 1" });
  });

  test("that is cut short starts no node, and can be run again", async () => {
    const redis = await emptyRedis();
    const { dataDir, token, code } = await fill();
    const restore = () => parlour(["restore", dataDir, "--redis-url", redis.url]);
    await redis.call("ACL", "SETUSER", "default", "-zadd");
    expect((await restore()).code).toBe(1);
    await redis.call("ACL", "SETUSER", "default", "+zadd");
    await expect(serve({ redisUrl: redis.url })).rejects.toThrow("restore");
    expect((await restore()).code).toBe(0);
    expect(await redis.call("LLEN", `parlour:log:${code}:chat`)).toBe(1);
    expect((await roomOn(await serve({ redisUrl: redis.url }), code, token)).you).toBe(0);
  });
});
