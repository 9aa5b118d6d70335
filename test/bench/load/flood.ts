import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import { MAX_UPLOAD_BYTES } from "../../../shared/protocol/http.ts";

/** What a load in the background has done: its own `moves`, and the `acts` that it caused. `isOver` stops it. */
export const newTally = () => ({ moves: 0, acts: 0, faults: [], isOver: false });

/** Does a job again and again, and counts each time among the tally's acts. */
export function repeat(tally, pauseMs, job) {
  const run = async () => {
    while (!tally.isOver) {
      await Promise.all([job(), sleep(pauseMs)]);
      tally.acts++;
    }
  };
  run().catch((error) => tally.isOver || tally.faults.push(error));
}

/** A letter and a run of accents that normalising has to sort, which is the dearest text of its length. */
export const marks = (length) => `a${"\u0301\u0316".repeat(length)}`.slice(0, length);

/** The longest name that fits in a message. */
export const floodRequest = () => ["room:create", { id: nanoid(), game: "rps", name: marks(8_000) }];

/** Resolves with the reply, whether or not it is a refusal. */
export async function upload(url, body) {
  return (await fetch(`${url}/api/lists`, { method: "POST", body })).json();
}

export const EMPTY_ROWS = `[${"[],".repeat(MAX_UPLOAD_BYTES / 3 - 2)}[]]`;

/** A list of so many different words. */
export function wordList(count, from = 0) {
  const letters = (number) =>
    [...number.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));
  return Array.from({ length: count }, (_, index) => `word${letters(from + index).join("")}`).join("\n");
}
