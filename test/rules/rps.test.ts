import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rps } from "../../shared/games/rps/game.ts";
import { THROWS, whoWonRound } from "../../shared/games/rps/throws.ts";
import { accepted, table } from "./table.ts";

const start = (target = 5) => rps.start({ target }, 0, table());
const throwing = (state, seat, choice, at = table()) =>
  accepted(rps.play(state, seat, { throw: choice }, at));

test.each([
  ["rock", "rock", "draw"],
  ["rock", "paper", 1],
  ["rock", "scissors", 0],
  ["paper", "rock", 0],
  ["paper", "paper", "draw"],
  ["paper", "scissors", 1],
  ["scissors", "rock", 1],
  ["scissors", "paper", 0],
  ["scissors", "scissors", "draw"],
])("%s against %s goes to %s", (first, second, winner) => {
  expect(whoWonRound([first, second])).toBe(winner);
  const { state } = throwing(throwing(start(), 1, second).state, 0, first);
  expect(state.last).toMatchObject({ throws: [first, second], winner });
  expect(state.score).toEqual([Number(winner === 0), Number(winner === 1)]);
});

test("a throw cannot be changed", () => {
  const { state } = throwing(start(), 0, "rock");
  expect(rps.play(state, 0, { throw: "paper" }, table()).error.code).toBe("not_allowed");
});

test("the match goes to the first to reach the target, and to nobody before", () => {
  const pairs = fc.array(fc.tuple(fc.constantFrom(...THROWS), fc.constantFrom(...THROWS)), { minLength: 40 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), pairs, (target, rounds) => {
      let step = { state: start(target) };
      const wins = [0, 0];
      for (const [first, second] of rounds) {
        step = throwing(throwing(step.state, 0, first).state, 1, second);
        if (first !== second) wins[whoWonRound([first, second])]++;
        expect(step.state.score).toEqual(wins);
        expect(step.winner).toBe(wins.includes(target) ? wins.indexOf(target) : undefined);
        if (step.winner !== undefined) return;
      }
    }),
  );
});

test("a bot's throw is sealed with a fresh salt, which the reveal gives", () => {
  const at = table({ botSeat: 1, turn: 7 });
  const sealed = throwing(start(), 1, "paper", at).state;
  const { last } = throwing(sealed, 0, "rock", at).state;
  expect(last).toMatchObject({ turn: 7, salt: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect(rps.view(sealed, 0).seal).toBe(createHash("sha256").update(`${last.salt}:paper`).digest("hex"));
  expect(throwing(start(), 1, "paper", at).state.sealed.salt).not.toBe(last.salt);
});

test("a missed throw loses the round, and two missed throws decide nothing", () => {
  const { state } = rps.timeOut(throwing(start(), 1, "rock").state, table());
  expect(state).toMatchObject({ score: [0, 1], last: { winner: 1, missed: 0 } });
  const replay = rps.timeOut(start(), table());
  expect(replay).toEqual({ state: { ...start(), replayed: true } });
  expect(rps.view(replay.state, null).replayed).toBe(true);
  expect(rps.view(throwing(replay.state, 0, "rock").state, null).replayed).toBeUndefined();
});
