import { expect, test } from "vitest";
import { gridFor, segmentsOf } from "../../client/web/games/hangman/match/blanks.tsx";
import { bunchOf } from "../../client/web/games/hangman/picture/balloons.tsx";
import { moodOf } from "../../client/web/games/hangman/picture/head.tsx";

const ATTEMPTS = Array.from({ length: 12 }, (_, index) => index + 1);

test.each(ATTEMPTS)(
  "%i attempts are as many balloons, apart enough to count, that pop one by one",
  (attempts) => {
    const bunch = bunchOf(attempts);
    expect(bunch.map(({ rank }) => rank).sort((a, b) => a - b)).toEqual(ATTEMPTS.slice(0, attempts));
    for (const [index, one] of bunch.entries()) {
      for (const other of bunch.slice(0, index)) {
        expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(25 * one.size);
      }
    }
  },
);

test("the figure's spirits sink with each miss, and he never smiles after one", () => {
  const moods = [6, 5, 3, 1, 0].map((remaining) => moodOf({ attempts: 6, remaining }));
  expect(moods).toEqual(["cheerful", "wary", "worried", "scared", "glum"]);
  expect(moodOf({ attempts: 6, remaining: 1, solved: true })).toBe("overjoyed");
});

test.each([
  ["plum", { columns: 4, lines: 1 }, 0],
  ["star fruit", { columns: 10, lines: 1 }, 0],
  ["flight attendant", { columns: 11, lines: 2 }, 0],
  ["internationalisation", { columns: 20, lines: 1 }, 0],
  ["Geschwindigkeitsbegrenzung", { columns: 14, lines: 2 }, 1],
])("%s is laid out whole, and broken only where it is marked", (phrase, grid, breaks) => {
  const runs = segmentsOf(phrase);
  expect(gridFor(runs)).toEqual(grid);
  expect(runs.filter(({ isBroken }) => isBroken)).toHaveLength(breaks);
  const read = runs.map(({ cells, isBroken }) => cells.join("") + (isBroken ? "" : " "));
  expect(read.join("").trim()).toBe(phrase);
});
