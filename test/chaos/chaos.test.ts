import { expect, test } from "vitest";
import { REDIS_SERVER } from "../support/redis.ts";
import { runChaos } from "./chaos.ts";

const SHORT = { rooms: 12, kills: 2, thinkMs: 20 };
const SOUND = { lost: 0, doubled: 0, refusals: [] };

test("killing a server on SQLite loses and doubles nothing", async () => {
  const result = await runChaos(SHORT);
  expect(result).toMatchObject({ ...SOUND, killed: { servers: 2 } });
  expect(result.confirmed).toBeGreaterThan(2 * SHORT.rooms);
});

test.skipIf(!REDIS_SERVER)("killing nodes and their Redis loses and doubles nothing", async () => {
  const result = await runChaos({ ...SHORT, redisKills: 1 });
  expect(result).toMatchObject({ ...SOUND, killed: { servers: 2, redis: 1 } });
  expect(result.confirmed).toBeGreaterThan(3 * SHORT.rooms);
});
