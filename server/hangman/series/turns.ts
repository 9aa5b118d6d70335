// Work on a whole challenge is cut into short steps, so that moves are served between them.
import { setImmediate } from "node:timers/promises";

/** Enough that writes share a sync, and few enough that one step stays short. */
const ITEMS_PER_TURN = 4;

let lastTurn: Promise<void> = Promise.resolve();

/** Waits for a turn of the event loop that no other such work has, however many requests are under way. */
export function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

/** Does the job for each item, a few in each turn, and yields the results in order. */
export async function* mapInTurns<Item, Result>(
  items: Item[],
  job: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  for (let start = 0; start < items.length; start += ITEMS_PER_TURN) {
    await nextTurn();
    yield* await Promise.all(items.slice(start, start + ITEMS_PER_TURN).map(job));
  }
}

export async function eachInTurns<Item>(items: Item[], job: (item: Item) => Promise<unknown>): Promise<void> {
  for await (const _ of mapInTurns(items, job));
}
