import { expect, test } from "vitest";
import { tellsOf } from "../../shared/games/rps/tells.ts";
import { meanOf, times } from "../bench/bots/figures.ts";
import { isTold, roundOf } from "../bench/bots/rps.ts";
import { POOL } from "../bench/bots/sparring.ts";
import { seededRandom } from "../support/random.ts";

/** Rounds from pairs of letters, such as "rs pp". */
const roundsOf = (text, match = 1) =>
  text.split(" ").map((pair) => ({ match, round: roundOf("rps".indexOf(pair[0]), "rps".indexOf(pair[1])) }));

const countsOf = ({ groups }) =>
  Object.fromEntries(groups.map(({ title, bars }) => [title, bars.map(({ count }) => count)]));

test("counts each seat's throws, and what followed each result", () => {
  const rounds = roundsOf("rs rp pp rs");
  expect(countsOf(tellsOf(rounds, 0))).toEqual({
    "All throws": [3, 1, 0],
    "After a win": [1, 0, 0],
    "After a loss": [0, 1, 0],
    "After a draw": [0, 0, 1],
  });
  expect(countsOf(tellsOf(rounds, 1))).toEqual({
    "All throws": [0, 2, 2],
    "After a win": [1, 0, 0],
    "After a loss": [0, 0, 1],
    "After a draw": [0, 1, 0],
  });
});

test("gathers across matches, but nothing follows from one match into the next", () => {
  const counts = countsOf(tellsOf([...roundsOf("rs rs"), ...roundsOf("rs rs", 2)], 0));
  expect(counts).toMatchObject({ "All throws": [4, 0, 0], "After a win": [2, 0, 0] });
});

test("leaves out a throw that was missed", () => {
  const rounds = roundsOf("rs rp rs");
  rounds[1].round.missed = 0;
  const counts = countsOf(tellsOf(rounds, 0));
  expect(counts).toMatchObject({
    "All throws": [2, 0, 0],
    "After a win": [0, 0, 0],
    "After a loss": [0, 0, 0],
  });
});

test.each([
  [[], "Too few throws to find a tell yet."],
  [roundsOf("rs rs rs rs rs"), "Too few throws to find a tell yet."],
  [
    roundsOf("rs rp rr rs rp rr"),
    "You have a tell: you threw rock 6 times out of 6, where chance would give about 2.",
  ],
  [
    roundsOf("rs rp rr rs rp pr"),
    "No clear tell in 6 throws: you threw rock 5 times out of 6, but that could be chance.",
  ],
])("says no more than the throws support (%#)", (rounds, sentence) => {
  expect(tellsOf(rounds, 0).sentence).toBe(sentence);
});

test("marks the bar that it names, however long the history", () => {
  const { groups, sentence } = tellsOf(times(500, () => roundsOf("rs rp ps sp sr rp pr ps")).flat(), 0);
  expect(sentence).toMatch(/^You have a tell: after a (win|loss) you /);
  expect(groups.flatMap(({ bars }) => bars).filter(({ telling }) => telling)).toHaveLength(1);
});

test.each([8, 15, 40, 120])(
  "tells fewer than one random player in twenty of a tell after %i throws",
  (rounds) => {
    const random = seededRandom(rounds);
    expect(meanOf(times(1000, () => isTold(POOL.random, rounds, random))).mean).toBeLessThan(0.05);
  },
);

test("finds a real habit, including one of avoiding a throw", () => {
  const random = seededRandom("habits");
  for (const name of ["scissors 60%", "never repeats"]) {
    expect(meanOf(times(100, () => isTold(POOL[name], 80, random))).mean).toBeGreaterThan(0.9);
  }
});
