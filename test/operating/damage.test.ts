import { closeSync, cpSync, openSync, readdirSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startServer } from "../../server/start.ts";
import { attach, openToRead } from "../../server/store/sqlite/connection.ts";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { Player } from "../support/player.ts";
import { launch, makeFolder, PARLOUR } from "../support/process.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";

const PAGE_BYTES = 4_096;
const ROOMS = 1_000;
const sound = makeFolder();
const token = "the-player-of-every-room";

/** A folder too large to be checked at start, whose rooms have all fallen due. */
beforeAll(async () => {
  const server = await startServer({ port: 0, logLevel: "silent", dataDir: sound.path });
  const player = await Player.connect(server.url, { token });
  await player.must("room:create", { game: "rps", bot: "easy", options: { turnSeconds: 600 } });
  await player.move({ throw: "rock" });
  player.close();
  await server.close();
  const { db, close } = attach(join(sound.path, "parlour.db"));
  const copies = `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${ROOMS - 1})`;
  const code = "'AA' || replace(replace(format('%04d', n), '0', 'X'), '1', 'Y')";
  db.exec(`
    ${copies} INSERT INTO rooms SELECT ${code}, version, 1, json_set(document, '$.code', ${code}) FROM copies, rooms;
    ${copies} INSERT INTO logs SELECT ${code}, log, position, entry FROM copies, logs;
    UPDATE rooms SET wake_at = 1, document = json_set(document, '$.deadlineAt', 1);
    INSERT INTO collections (name, expires_at) VALUES ('list:ballast', 9e15);
    INSERT INTO records VALUES ('list:ballast', 'list', replace(hex(zeroblob(2250000)), '0', 'é'))`);
  close();
});
afterAll(sound.remove);

function column(folder, sql) {
  const { db, close } = openToRead(join(folder, "parlour.db"));
  const values = db.prepare(sql).pluck().all();
  close();
  return values;
}

/** A copy of the folder with one page zeroed: the middle one of its kind in a table or an index. */
function withZeroedPage(name, kind) {
  const dataDir = tempFolder();
  cpSync(sound.path, dataDir, { recursive: true });
  const pages = column(
    dataDir,
    `SELECT pageno FROM dbstat('stored') WHERE name = '${name}' AND pagetype = '${kind}'`,
  );
  const file = openSync(join(dataDir, "parlour.db"), "r+");
  writeSync(file, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (pages[pages.length >> 1] - 1) * PAGE_BYTES);
  closeSync(file);
  expect(statSync(join(dataDir, "parlour.db")).size).toBeGreaterThan(9e6);
  return dataDir;
}

/** Opens each room and its history, and returns the refusals. */
async function visitAll(server) {
  const player = await connectTo(server, { token });
  const refusals = [];
  for (const room of column(sound.path, "SELECT code FROM rooms")) {
    const { error } = await player.send("room:history", { room });
    if (error) refusals.push(error.reason);
  }
  return refusals;
}

test.each([
  ["rooms", "leaf", true],
  ["logs", "leaf", false],
  ["rooms_by_wake_at", "leaf", false],
  ["sqlite_autoindex_rooms_1", "internal", false],
])("with a page of %s zeroed (%s), only rooms that were in it suffer", async (name, kind, losesRooms) => {
  const dataDir = withZeroedPage(name, kind);
  const server = await serve({ dataDir, rateScale: 100 });
  const player = await connectTo(server);
  await player.must("room:create", { game: "hangman", bot: "normal" });
  await player.sees((room) => room.view.phase === "guessing");

  const refusals = await visitAll(server);
  expect(new Set(refusals)).toEqual(new Set(losesRooms ? ["room_damaged"] : []));
  expect(refusals.length).toBeLessThan(10);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  expect(readdirSync(dataDir).filter((file) => file.includes("damaged"))).toHaveLength(1);
  await server.close();
  expect(column(dataDir, "PRAGMA stored.integrity_check")).toEqual(["ok"]);
  expect(column(dataDir, "SELECT rooms FROM totals")).toEqual([ROOMS + 1]);
  expect(column(dataDir, "SELECT count(*) FROM logs")[0]).toBeGreaterThan(ROOMS - 100);
});

test("records whose collection was on a zeroed page are saved, and still expire", async () => {
  const dataDir = withZeroedPage("collections", "leaf");
  const store = new SqliteStore(openDataFolder(dataDir, false));
  await store.commit({ code: "NEW", version: 1, document: "{}", entries: [] });
  await store.close();
  expect(
    column(dataDir, "SELECT name FROM collections JOIN records ON collection = name GROUP BY name"),
  ).toEqual(["list:ballast", expect.stringMatching(/^player:/)]);
});

test.each([
  ["rooms", "leaf", /rooms: \d\./],
  ["records", "overflow", /records: 1\./],
])(
  "with a page of %s zeroed, a backup saves the rest and says what it could not",
  async (name, kind, lost) => {
    const copy = join(tempFolder(), "copy");
    const backup = launch(process.execPath, [
      PARLOUR,
      "backup",
      copy,
      "--data-dir",
      withZeroedPage(name, kind),
    ]);
    expect(await backup.exited).toBe(0);
    expect(backup.output).toMatch(lost);
    expect(column(copy, "SELECT count(*) FROM rooms WHERE document != ''")[0]).toBeGreaterThan(ROOMS - 10);
    expect((await serve({ dataDir: copy })).url).toBeDefined();
  },
);
