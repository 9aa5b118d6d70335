import { nanoid } from "nanoid";
import { MAX_UPLOAD_BYTES } from "../../../shared/protocol/http.ts";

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
