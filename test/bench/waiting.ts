import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const AT_A_TIME = 50;

/** Turns a hang into a failure. `complaint` may be a function, to be worded only when it is needed. */
export function within(promise, complaint, extraMs = 0) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(typeof complaint === "function" ? complaint() : complaint));
    const timer = setTimeout(giveUp, PATIENCE_MS + extraMs);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Makes `count` things, a few at a time. */
export async function makeMany(count, make) {
  const made = [];
  let next = 0;
  const work = async () => {
    while (next < count) {
      const index = next++;
      made[index] = await within(make(index), `Number ${index + 1} of ${count} got no answer`);
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  return made;
}

/** Starts jobs at a steady rate, however the earlier ones are doing. Resolves with their results, or fails with a count. */
export async function atRate(perSecond, seconds, start) {
  const total = Math.ceil(perSecond * seconds);
  const results = [];
  const faults = [];
  const jobs = [];
  const keep = (result) => results.push(result);
  const blame = (error) => faults.push(error);
  const startedAt = performance.now();
  while (jobs.length < total && faults.length === 0) {
    const due = Math.min(total, ((performance.now() - startedAt) * perSecond) / 1_000);
    while (jobs.length < due) jobs.push(start(jobs.length).then(keep, blame));
    await sleep(1);
  }
  await within(Promise.all(jobs), () => `${jobs.length - results.length} of ${jobs.length} never finished`);
  if (faults.length > 0) throw new Error(`${faults.length} of ${jobs.length} failed. ${faults[0].message}`);
  return results;
}
