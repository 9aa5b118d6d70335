import { expect, test } from "vitest";
import { readCpuRecord, totalOf, withMatch } from "../../client/web/session/cpu-record.ts";

const NONE = readCpuRecord(undefined);
const seats = [{ name: "Ada" }, { name: "CPU", bot: "hard" }];
const WON = { code: "CDFGHJ", game: "rps", you: 0, winner: 0, seats, sitting: 1, match: 1 };

/** Each view is taken in by a page that has just been loaded. */
const after = (...rooms) =>
  rooms.reduce((record, room) => readCpuRecord(JSON.parse(JSON.stringify(withMatch(record, room)))), NONE);
const totals = (record, game = "rps", level = "hard") =>
  ["won", "lost", "drawn"].map((outcome) => totalOf(record, game, level, outcome));

test("a match is counted once, however often it is seen", () => {
  const elsewhere = { ...WON, code: "KMNPQR", winner: 1 };
  expect(totals(after(WON, WON, elsewhere, WON, elsewhere))).toEqual([1, 1, 0]);
});

test("each match of a room counts, under its own game and level", () => {
  const record = after(
    WON,
    { ...WON, match: 2 },
    { ...WON, match: 3, game: "hangman", winner: "draw" },
    { ...WON, sitting: 2, you: 1, winner: 1, seats: [{ name: "CPU", bot: "easy" }, { name: "Ada" }] },
  );
  expect(totals(record)).toEqual([2, 0, 0]);
  expect(totals(record, "hangman")).toEqual([0, 0, 1]);
  expect(totals(record, "rps", "easy")).toEqual([1, 0, 0]);
  expect(record.counted).toHaveLength(1);
});

test.each([
  ["in play", { winner: null }],
  ["between people", { seats: [{ name: "Ada" }, { name: "Ben" }] }],
  ["that was only watched", { you: null }],
])("a match %s does not count", (_, change) => {
  expect(after({ ...WON, ...change })).toEqual(NONE);
});

test("a damaged record keeps what is sound", () => {
  const record = readCpuRecord({ totals: { "rps hard won": 4, "rps hard lost": "many" }, counted: 7 });
  expect(totals(withMatch(record, WON))).toEqual([5, 0, 0]);
  for (const stored of [null, 3, "text", []]) expect(readCpuRecord(stored)).toEqual(NONE);
});
