import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../shared/room/format.ts";
import { launch, PARLOUR, sparePort, spawnServer } from "../support/process.ts";
import { serve, startMatch, tempFolder } from "../support/server.ts";

/** Runs a server that must fail, in one line. Resolves with that line. */
async function failure(...flags) {
  const program = launch(process.execPath, [
    PARLOUR,
    "serve",
    "--port",
    "0",
    "--data-dir",
    tempFolder(),
    ...flags,
  ]);
  expect(await program.exited).toBe(1);
  expect(program.output).toMatch(/^.+\n$/);
  return program.output;
}

async function folderWithRoom() {
  const server = await serve();
  await startMatch(server);
  await server.close();
  return { dataDir: server.dataDir, file: join(server.dataDir, "parlour.db") };
}

function overwrite(file, offset, bytes) {
  const content = readFileSync(file);
  content.set(bytes, offset);
  writeFileSync(file, content);
}

test.each([
  [["--prot", "80"], "--prot"],
  [["--port", "eighty"], "--port must be a whole number"],
  [["--rate-scale", "0"], "--rate-scale must be"],
  [["--public-url", "https://example.org/games"], "must have no path"],
  [["--redis-url", "localhost"], "--redis-url must be"],
  [["--words", "no-such-list.txt"], "no-such-list.txt"],
])("the flags %j end in one sentence", async (flags, cause) => {
  expect(await failure(...flags)).toContain(cause);
});

test("a port in use ends in one sentence", async () => {
  const { port } = new URL((await serve()).url);
  expect(await failure("--port", port)).toContain(`Port ${port} is already in use`);
});

test("a data folder that cannot be written ends in one sentence", async () => {
  const file = join(tempFolder(), "file");
  writeFileSync(file, "");
  expect(await failure("--data-dir", join(file, "rooms"))).toContain("cannot be written");
});

test("a data folder held by another server ends in one sentence, and that server plays on", async () => {
  const server = await serve();
  const { ada } = await startMatch(server);
  expect(await failure("--data-dir", server.dataDir)).toContain("in use by another server");
  await ada.move({ throw: "rock" });
});

test.each([
  ["overwritten", "damaged", (file) => writeFileSync(file, "not a database ".repeat(500))],
  ["emptied", "damaged", (file) => truncateSync(file, 0)],
  ["cut short", "damaged", (file) => truncateSync(file, 9_000)],
  ["spoiled in the middle", "damaged", (file) => overwrite(file, 4_096, Buffer.alloc(4_096, 0xab))],
  ["from a newer release", "newer Parlour", (file) => overwrite(file, 63, [FORMAT + 1])],
])("a database that is %s ends in one sentence, and is left as it was", async (_what, cause, spoil) => {
  const { dataDir, file } = await folderWithRoom();
  spoil(file);
  const contents = () =>
    readdirSync(dataDir).map((name) => [name, hash("sha1", readFileSync(join(dataDir, name)))]);
  const before = contents();
  expect(await failure("--data-dir", dataDir)).toContain(cause);
  expect(contents()).toEqual(before);
});

test("flags can come from the environment", async () => {
  const dataDir = join(tempFolder(), "rooms");
  const port = await sparePort();
  const env = {
    ...process.env,
    PORT: `${port}`,
    PARLOUR_DATA_DIR: dataDir,
    PARLOUR_NO_PUBLIC: "1",
    PARLOUR_FSYNC: "1",
    PARLOUR_HOST: "",
  };
  const server = launch(process.execPath, [PARLOUR, "serve"], { env });
  onTestFinished(() => server.stop());
  await server.printed(/Only this computer/);
  expect(await (await fetch(`http://127.0.0.1:${port}/api/info`)).json()).toMatchObject({
    publicRooms: false,
    networkUrl: null,
  });
  expect(existsSync(join(dataDir, "parlour.db"))).toBe(true);
});

test("a shared server shows its address with a QR code, and logs in JSON", async () => {
  const server = await spawnServer(["--data-dir", tempFolder(), "--public-url", "https://games.example.org"]);
  onTestFinished(() => server.stop());
  await server.printed(/Friends can join at https:\/\/games\.example\.org\n[█▀▄ ]{20}/);
  const [line] = await server.printed(/^\{.*\}$/m);
  expect(JSON.parse(line)).toMatchObject({ level: "info", msg: "Listening", store: "sqlite" });
});
