// Long work, such as reading a whole challenge, is cut into short steps, so that moves are served between them.
import { setImmediate } from "node:timers/promises";

/** Enough that writes share a sync, and few enough that one step stays short. */
const ITEMS_PER_STEP = 4;

let lastStep: Promise<void> = Promise.resolve();

/** Waits for a pass of the event loop that no other paced work has, however many requests are under way. */
export function nextStep(): Promise<void> {
  lastStep = lastStep.then(() => setImmediate());
  return lastStep;
}

/** Does the job for each item, a few in each step. Yields the results in order, except those that are undefined. */
export async function* mapPaced<Item, Result>(
  items: Item[],
  job: (item: Item) => Promise<Result | undefined>,
  perStep = ITEMS_PER_STEP,
): AsyncGenerator<Result> {
  for (let start = 0; start < items.length; start += perStep) {
    await nextStep();
    const results = await Promise.all(items.slice(start, start + perStep).map(job));
    yield* results.filter((result) => result !== undefined);
  }
}

export async function forEachPaced<Item>(
  items: Item[],
  job: (item: Item) => Promise<unknown>,
): Promise<void> {
  for await (const _ of mapPaced(items, job));
}
