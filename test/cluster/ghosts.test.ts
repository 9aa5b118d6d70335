import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { KEYS } from "../../server/store/redis/keys.ts";
import { openToRead } from "../../server/store/sqlite/connection.ts";
import { DATABASE_FILE } from "../../server/store/sqlite/data-folder.ts";
import { SkippingClock } from "../support/clock.ts";
import { startCluster } from "../support/cluster.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";

const LONGEST_LIFE_MS = 181 * 24 * 60 * 60_000;

/** Makes rooms of every kind, abandons them to one forgotten tab, and lets them expire. */
async function abandonRooms(first, second, clock) {
  const { ada, ben, code } = await startMatch(first, { game: "rps" }, second);
  await playRound(ada, ben, ["rock", "paper"]);
  await ada.must("room:chat", { text: "Bye" });
  for (let count = 0; count < 20; count++) {
    await ada.must("room:create", { game: "rps", public: true, bot: count % 2 ? "easy" : undefined });
  }
  await ben.must("room:pair", { game: "rps" });
  const forgotten = await connectTo(second);
  await forgotten.must("room:watch", { room: code });
  ada.close();
  ben.close();
  clock.skip(LONGEST_LIFE_MS);
  await forgotten.hears("room:closed");
}

async function expectNoRooms({ metricsUrl }) {
  await expect
    .poll(async () => (await (await fetch(metricsUrl)).text()).match(/^parlour_rooms_\w+ .*/gm))
    .toEqual(["parlour_rooms_open 0", "parlour_rooms_stored 0"]);
}

test("abandoned rooms leave no row and no memory", async () => {
  const clock = new SkippingClock();
  const server = await serve({ metricsPort: 0 }, { clock });
  await abandonRooms(server, server, clock);
  await expectNoRooms(server);
  await server.close();

  const { db, close } = openToRead(join(server.dataDir, DATABASE_FILE));
  const column = (sql) => db.prepare(sql).pluck().all();
  const tables = column("SELECT name FROM stored.sqlite_schema WHERE type = 'table'");
  expect(tables.filter((table) => column(`SELECT count(*) FROM ${table}`)[0] > 0)).toEqual(["totals"]);
  close();
});

describe.skipIf(!REDIS_SERVER)("in Redis", () => {
  test("abandoned rooms leave no key, no channel and no memory on any node", async () => {
    const clock = new SkippingClock();
    const { redis, nodes } = await startCluster(2, { metricsPort: 0 }, { clock });
    await abandonRooms(nodes[0], nodes[1], clock);
    for (const node of nodes) await expectNoRooms(node);
    expect((await redis.call("KEYS", "*")).sort()).toEqual([
      KEYS.departures,
      KEYS.format,
      KEYS.nodes,
      KEYS.rewritten,
    ]);
    await expect.poll(() => redis.call("PUBSUB", "CHANNELS", `${KEYS.room}*`)).toEqual([]);
  });
});
