import type { Redis } from "ioredis";
import { BALLOT_LIFE_MS, type Ballots } from "../ballots.ts";
import { KEYS } from "./keys.ts";

export function redisBallots(redis: Redis): Ballots {
  return {
    cast: async (code, vote, player, choice) =>
      void (await redis.castBallot(`${code}:${vote}`, player, choice, BALLOT_LIFE_MS)),
    async count(code, vote) {
      const counts = Object.entries(await redis.hgetall(`${KEYS.counts}${code}:${vote}`));
      // Sorted, so that the same counts always read the same.
      return Object.fromEntries(counts.sort().map(([choice, count]) => [choice, Number(count)]));
    },
  };
}
