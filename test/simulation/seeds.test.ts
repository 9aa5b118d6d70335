import { expect, test } from "vitest";
import { simulate } from "./simulate.ts";

// PARLOUR_SEEDS=1234 plays one seed again, and PARLOUR_SEEDS=1-5000 plays more.
const [first, last = first] = (process.env.PARLOUR_SEEDS ?? "1-200").split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

test.each(seeds)("seed %i loses, doubles and leaks nothing, and every match finishes", async (seed) => {
  const { failures, confirmed } = await simulate(seed);
  expect(failures).toEqual([]);
  expect(confirmed).toBeGreaterThan(0);
});
