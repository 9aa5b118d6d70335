import { expect, test } from "vitest";
import { REDIS_SERVER } from "../support/redis.ts";
import { runChaos } from "./chaos.ts";

const SHORT = { rooms: 18, kills: 2, thinkMs: 100 };
const SOUND = { lost: 0, doubled: 0, refusals: [] };

test("killing a server on SQLite loses and doubles nothing", async () => {
  const result = await runChaos(SHORT);
  expect(result).toMatchObject({ ...SOUND, killed: { servers: 2 } });
  expect(result.confirmed).toBeGreaterThan(2 * SHORT.rooms);
});

test.skipIf(!REDIS_SERVER)(
  "killing one of three nodes and their Redis loses and doubles nothing",
  async () => {
    const result = await runChaos({ ...SHORT, kills: 1, redisKills: 1 });
    expect(result).toMatchObject({ ...SOUND, killed: { servers: 1, redis: 1 } });
    expect(result.confirmed).toBeGreaterThan(2 * SHORT.rooms);
  },
);
