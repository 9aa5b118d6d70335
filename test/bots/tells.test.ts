import { expect, test } from "vitest";
import { tellSentence } from "../../client/terminal/games/rps/lines.ts";
import { tellsOf } from "../../shared/games/rps/tells.ts";
import { meanOf, times } from "../bench/bots/figures.ts";
import { isTold, roundOf, roundsAgainstRandom } from "../bench/bots/rps.ts";
import { POOL } from "../bench/bots/sparring.ts";
import { seededRandom } from "../support/random.ts";

/** Rounds from pairs of letters, such as "rs pp". */
const roundsOf = (text, match = 1) =>
  text.split(" ").map((pair) => ({ match, round: roundOf("rps".indexOf(pair[0]), "rps".indexOf(pair[1])) }));

test("counts each seat's throws, and leaves out one that was missed", () => {
  const rounds = roundsOf("rs rp pp rs");
  rounds[1].round.missed = 0;
  expect(tellsOf(rounds, 0).thrown).toEqual({ rock: 2, paper: 1, scissors: 0 });
  expect(tellsOf(rounds, 1).thrown).toEqual({ rock: 0, paper: 2, scissors: 2 });
});

test("finds a player who cycles for 14 throws, whatever the other throws", () => {
  const random = seededRandom("cycle");
  for (const rounds of times(200, () => roundsAgainstRandom(POOL["cycle up"], 14, random))) {
    expect(tellsOf(rounds, 0).tell).toEqual({ kind: "cycles", direction: "forwards", count: 13, total: 13 });
  }
});

test("gathers across matches, but nothing follows from one match into the next", () => {
  const rounds = [1, 2, 3].flatMap((match) => roundsOf("rp ps sr rp ps", match));
  expect(tellsOf(rounds, 0).tell).toEqual({ kind: "cycles", direction: "forwards", count: 12, total: 12 });
});

test("nothing follows from a round in which either player ran out of time", () => {
  const rounds = roundsOf("rs pr sp rs pr sp rs pr sp rs");
  rounds[2].round.missed = 1;
  rounds[5].round.missed = 0;
  expect(tellsOf(rounds, 0).tell).toMatchObject({ kind: "cycles", count: 6, total: 6 });
});

test.each([
  ["rs rs rs rs rs", "Your matches here are too short to show a habit yet."],
  ["rs rp rr rs rp pr", "Your matches here are too short to show a habit yet."],
  [
    "rs rp rr ps rp rr rs sp rr rs",
    "You have a habit: in all your matches here, you threw rock 8 times out of 10.",
  ],
  ["rp ps rp ps rp", "Your matches here are too short to show a habit yet."],
  [
    "rp pp rs ps rr pr rp",
    "You have a habit: in all your matches here, you went back to the throw before last 5 times out of 5.",
  ],
  ["rs rp rr rs rp rr", "You have a habit: in all your matches here, you threw rock 6 times out of 6."],
])("says no more than %s supports", (text, sentence) => {
  expect(tellSentence(tellsOf(roundsOf(text), 0))).toBe(sentence);
});

test.each([
  ["cycle down", "kept to the order rock, scissors, paper", POOL["cycle down"]],
  ["copy the last", "copied the other player's last throw", POOL["copy the last"]],
  ["beat the last", "threw what beats the other player's last throw", POOL["beat the last"]],
  ["win-stay", "threw the same again after a win", POOL["win-stay, lose-shift anyhow"]],
  ["never repeats", "changed your throw \\d", POOL["never repeats"]],
  ["scissors 60%", "threw scissors", POOL["scissors 60%"]],
  ["never scissors", "stayed away from scissors", (random) => () => Math.floor(2 * random())],
])("names the habit of %s, however long the history", (name, deed, sparrer) => {
  const rounds = roundsAgainstRandom(sparrer, 4000, seededRandom(name));
  expect(tellSentence(tellsOf(rounds, 0))).toMatch(new RegExp(`you ${deed}`));
});

test.each([8, 15, 40, 120])(
  "tells fewer than one random player in twenty of a tell after %i throws",
  (rounds) => {
    const random = seededRandom(rounds);
    expect(meanOf(times(1000, () => isTold(POOL.random, rounds, random))).mean).toBeLessThan(0.05);
  },
);

test("clears most random players after 40 throws, but nobody after 29, and hardly anyone with a habit", () => {
  const random = seededRandom("cleared");
  const cleared = (name, rounds) =>
    meanOf(times(300, () => tellsOf(roundsAgainstRandom(POOL[name], rounds, random), 0).tell === "none"))
      .mean;
  expect(cleared("random", 40)).toBeGreaterThan(0.7);
  expect(cleared("random", 29)).toBe(0);
  expect(cleared("scissors 60%", 40)).toBeLessThan(0.1);
});

test("finds a habit that is only partly kept to", () => {
  const random = seededRandom("habits");
  for (const name of ["scissors 60%", "never repeats"]) {
    expect(meanOf(times(100, () => isTold(POOL[name], 80, random))).mean).toBeGreaterThan(0.9);
  }
});
