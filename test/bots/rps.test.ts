import { describe, expect, test } from "vitest";
import { BOT_LEVELS } from "../../shared/games/levels.ts";
import { bot, cpuChoice } from "../../shared/games/rps/bot/bot.ts";
import { HABIT_NAMES } from "../../shared/games/rps/bot/easy.ts";
import { nerveOf } from "../../shared/games/rps/bot/hard.ts";
import { meanOf, times } from "../bench/bots/figures.ts";
import { mindReader, play, roundOf, seatBot, winsFirstMatch } from "../bench/bots/rps.ts";
import { POOL, payoff, SIMPLE } from "../bench/bots/sparring.ts";
import { seededRandom } from "../support/random.ts";

const [ROCK, PAPER, SCISSORS] = [0, 1, 2];

const average = (values) => meanOf(values).mean;

describe.each(BOT_LEVELS)("the %s bot", (level) => {
  test("wins half its matches against a random player, as an honest bot must", () => {
    const random = seededRandom(level);
    const won = average(times(400, () => winsFirstMatch(level, POOL.random, random)));
    expect(Math.abs(won - 0.5)).toBeLessThan(0.075);
  });

  test("keeps a small memory that comes back from storage unchanged", () => {
    const random = seededRandom(level);
    const seated = seatBot(level, random);
    play(seated, POOL.random(random), { rounds: 1100 });
    const stored = JSON.stringify(seated.memory);
    expect(bot.memorySchema.parse(JSON.parse(stored))).toEqual(seated.memory);
    expect(stored.length).toBeLessThan(level === "hard" ? 4000 : 60);
  });

  test("learns nothing from a throw that was never made", () => {
    const memory = bot.sit(level, seededRandom(level));
    expect(bot.remember(memory, { ...roundOf(ROCK, PAPER), missed: 0 }, 1, 1)).toEqual(memory);
  });
});

test("cpuChoice gives each throw an equal part of the random range", () => {
  const thrown = [0, 0.33, 0.34, 0.66, 0.67, 0.999].map((luck) => cpuChoice(() => luck));
  expect(thrown).toEqual(["rock", "rock", "paper", "paper", "scissors", "scissors"]);
});

test("the normal bot throws each sign a third of the time, whatever it faces", () => {
  const seated = seatBot("normal", seededRandom("normal"));
  const thrown = times(3000, () => {
    const sign = seated.choose();
    seated.see(sign, ROCK);
    return sign;
  });
  for (const sign of [ROCK, PAPER, SCISSORS])
    expect(average(thrown.map((one) => one === sign))).toBeCloseTo(1 / 3, 1);
});

describe("the easy bot", () => {
  const roomsOf = (random) => times(100, () => seatBot("easy", random));

  test("has different habits in different rooms", () => {
    const habits = roomsOf(seededRandom("easy")).map(({ memory }) => memory.routine.habit);
    expect(new Set(habits)).toEqual(new Set(HABIT_NAMES));
  });

  test.each(HABIT_NAMES)("is beaten by watching only the last round, if its habit is: %s", (habit) => {
    const random = seededRandom(habit);
    const seated = roomsOf(random).find(({ memory }) => memory.routine.habit === habit);
    expect(play(seated, POOL["Markov 1, both sides"](random), { rounds: 200 })).toBeLessThan(-80);
  });
});

describe("the hard bot", () => {
  test.each(Object.keys(SIMPLE))("wins nine first matches in ten against %s", (name) => {
    const random = seededRandom(name);
    expect(average(times(50, () => winsFirstMatch("hard", SIMPLE[name], random)))).toBeGreaterThanOrEqual(
      0.9,
    );
  });

  test.each([
    ["loop of 17", 240],
    ["changes its rule", 220],
    ["frequency", 240],
    ["history matching, both sides", 220],
    ["Markov 2", 120],
    ["scissors 60%", 60],
  ])("routs %s over 300 throws", (name, gain) => {
    const random = seededRandom(name);
    expect(play(seatBot("hard", random), POOL[name](random), { rounds: 300 })).toBeGreaterThan(gain);
  });

  test("outguesses a player who second-guesses", () => {
    const random = seededRandom("second-guessing");
    const game = () =>
      play(seatBot("hard", random), POOL["second-guessing history"](random), { rounds: 500 });
    expect(average(times(3, game))).toBeGreaterThan(15);
  });

  test("falls back to random throws when it is read, and takes heart when it no longer is", () => {
    const random = seededRandom("read");
    const seated = seatBot("hard", random);
    play(seated, mindReader(random), { rounds: 60 });
    expect(nerveOf(seated.memory.study)).toBeLessThan(0.1);
    play(seated, () => ROCK, { rounds: 60 });
    expect(nerveOf(seated.memory.study)).toBe(1);
  });

  test("judges itself by its answers, not by what its seat threw", () => {
    const seated = seatBot("hard", seededRandom("replay"));
    times(40, () => seated.see(SCISSORS, ROCK));
    expect(times(20, () => seated.choose())).toEqual(times(20, () => PAPER));
  });

  test("starts from how people open, which is least often with scissors", () => {
    const random = seededRandom("people");
    expect(average(times(300, () => seatBot("hard", random).choose() === ROCK))).toBeLessThan(0.15);
  });

  test("cannot be beaten by a line learnt by heart", () => {
    const random = seededRandom("lines");
    const lineOf = (seated) =>
      [ROCK, SCISSORS, SCISSORS, PAPER, ROCK].map((theirs) => {
        const sign = seated.choose();
        seated.see(sign, theirs);
        return sign;
      });
    expect(new Set(times(50, () => lineOf(seatBot("hard", random)).join(""))).size).toBeGreaterThan(5);
  });

  test.each([ROCK, PAPER, SCISSORS])(
    "remembers across rematches that a player opens with sign %i",
    (opening) => {
      const random = seededRandom(opening);
      const seated = seatBot("hard", random);
      const gains = times(12, () => {
        const gain = payoff(seated.choose(), opening);
        play(seated, (mine) => (mine.length === 0 ? opening : Math.floor(2 * random())), { rounds: 8 });
        seated.rematch();
        return gain;
      });
      expect(average(gains.slice(3))).toBeGreaterThan(0.6);
    },
  );
});
