// Tunes V8's garbage collector, so that a school's load fits in 256 MB.

import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/**
 * How far a heap grows between full collections. With 0, V8 decides, and allows up to 300% on a large machine. A small
 * heap is quick to collect, so it is held tight. Each collection of a large one holds up moves.
 */
const GROWTH_PERCENT = { small: 15, large: 0 };

/** Of the old space, which about 2,500 people fill. */
const LARGE_BYTES = 56 * 1024 * 1024;

const CHECK_MS = 1_000;

/** Starting would grow V8's nursery by 12 MB, which an idle server then keeps. */
export function holdNursery(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** For once the server has started. It lets the nursery grow again too. */
export function limitHeapGrowth(): void {
  setFlagsFromString("--semi-space-growth-factor=2");
  setGrowth();
  setInterval(setGrowth, CHECK_MS).unref();
}

function setGrowth(): void {
  const old = getHeapSpaceStatistics().find((space) => space.space_name === "old_space");
  const size = old && old.space_used_size > LARGE_BYTES ? "large" : "small";
  setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT[size]}`);
}
