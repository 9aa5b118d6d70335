import { describe, expect, test } from "vitest";
import { betOn, riskLimitOf } from "../../shared/games/rps/bot/bank.ts";
import { bot, cpuChoice } from "../../shared/games/rps/bot/bot.ts";
import { HABIT_NAMES } from "../../shared/games/rps/bot/easy.ts";
import { betOf } from "../../shared/games/rps/bot/hard.ts";
import { chancesOf, gainOf } from "../../shared/games/rps/bot/signs.ts";
import { WEIGHTS } from "../../shared/games/rps/bot/weights.ts";
import { BOT_LEVELS } from "../../shared/protocol/views.ts";
import { meanOf, times } from "../bench/bots/figures.ts";
import { bestLine, chanceOfLine } from "../bench/bots/lines.ts";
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

  test("loses about three matches in five to someone who, as people do, tends to go on round the three throws", () => {
    const random = seededRandom("person");
    const person = () => (mine) =>
      mine.length > 1 && mine.at(-1) !== mine.at(-2) && random() < 0.18
        ? 3 - mine.at(-1) - mine.at(-2)
        : Math.floor(3 * random());
    const won = average(times(2000, () => winsFirstMatch("easy", person, random)));
    expect(won).toBeGreaterThan(0.35);
    expect(won).toBeLessThan(0.45);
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
    ["level counts", 120],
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
    expect(riskLimitOf(seated.memory.study)).toBeLessThan(0.1);
    play(seated, () => ROCK, { rounds: 60 });
    expect(riskLimitOf(seated.memory.study)).toBe(1);
  });

  test("gains on a de Bruijn sequence before it comes round again", () => {
    const random = seededRandom("de Bruijn");
    expect(
      play(seatBot("hard", random), POOL["de Bruijn, runs of 6"](random), { rounds: 729 }),
    ).toBeGreaterThan(200);
  });

  test("makes no bet that can be expected to lose more than its riskLimit", () => {
    const random = seededRandom("bets");
    times(500, () => {
      const riskLimit = random() ** 2;
      const bet = betOn(chancesOf(times(3, () => random() ** 3)), riskLimit);
      expect(Math.min(...bet)).toBeGreaterThanOrEqual(0);
      for (const sign of [ROCK, PAPER, SCISSORS]) expect(gainOf(sign, bet)).toBeLessThan(riskLimit + 1e-9);
    });
  });

  test("can be expected to lose at most ten throws in 1,000, even to a mind reader", () => {
    const random = seededRandom("bound");
    const [seated, reader] = [seatBot("hard", random), mindReader(random)];
    let loss = 0;
    const counted = (mine, theirs) => {
      const sign = reader(mine, theirs);
      loss += gainOf(sign, betOf(seated.memory.study, WEIGHTS, mine.length === 0));
      return sign;
    };
    play(seated, counted, { rounds: 1000 });
    expect(loss).toBeGreaterThan(1);
    expect(loss).toBeLessThanOrEqual(10);
  });

  test("plays on from a memory that has no trust in its newest forecasters, as version 1.0 stored", () => {
    const random = seededRandom("stored");
    const seated = seatBot("hard", random);
    play(seated, () => ROCK, { rounds: 20 });
    const { study } = seated.memory;
    seated.memory = bot.memorySchema.parse({ study: { ...study, trust: study.trust.slice(0, -12) } });
    expect(play(seated, () => ROCK, { rounds: 10 })).toBe(10);
  });

  test("judges itself by its answers, not by what its seat threw", () => {
    const seated = seatBot("hard", seededRandom("replay"));
    times(40, () => seated.see(SCISSORS, ROCK));
    expect(times(20, () => seated.choose())).toEqual(times(20, () => PAPER));
  });

  test("opens mostly with paper, since people open least often with scissors, but not always", () => {
    const random = seededRandom("people");
    const papers = average(times(300, () => seatBot("hard", random).choose() === PAPER));
    expect(papers).toBeGreaterThan(0.6);
    expect(papers).toBeLessThan(0.8);
  });

  test("loses at most 68% of first matches to the best line that a search finds", () => {
    const random = seededRandom("lines");
    const { signs } = bestLine({ throws: 14, lines: 6, courses: 50 }, random);
    const chance = chanceOfLine(signs, 400, random);
    expect(chance).toBeLessThanOrEqual(0.68);

    // The search's figure is what real matches give.
    const byHeart = () => (mine) => signs[mine.length] ?? Math.floor(3 * random());
    const won = average(times(600, () => !winsFirstMatch("hard", byHeart, random)));
    expect(Math.abs(won - chance)).toBeLessThan(0.06);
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
