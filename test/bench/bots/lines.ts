import { betOf, learn, NEW_STUDY } from "../../../shared/games/rps/bot/hard.ts";
import type { Study } from "../../../shared/games/rps/bot/memory.ts";
import type { Sign } from "../../../shared/games/rps/bot/signs.ts";
import { WEIGHTS } from "../../../shared/games/rps/bot/weights.ts";
import type { Random } from "../../../shared/random.ts";
import { payoff } from "./sparring.ts";

const TARGET = 5;
const SIGNS = [0, 1, 2];

/** One way that the match may have gone, with the player's wins and losses, and its chance. */
interface Course {
  study: () => Study;
  wins: number;
  losses: number;
  chance: number;
}

/** Throws learnt by heart, after which the player throws at random. */
interface Line {
  signs: Sign[];
  /** The chance of winning the match. */
  wins: number;
  /** The courses in which the match is not over yet. */
  open: Course[];
}

interface Effort {
  /** The length of a line, and how many lines are carried on at each throw. */
  throws: number;
  lines: number;
  /** A line is followed exactly until it has this many courses, and by an even sample of them after that. */
  courses: number;
}

const NO_THROWS: Line = {
  signs: [],
  wins: 0.5,
  open: [{ study: () => NEW_STUDY, wins: 0, losses: 0, chance: 1 }],
};

/** The line that a beam search finds to win most first matches to five against the hard bot. */
export function bestLine(effort: Effort, random: Random): Line {
  let lines = [NO_THROWS];
  for (let round = 0; round < effort.throws; round++) {
    const longer = lines.flatMap((line) => continuations(line, effort.courses, random));
    lines = longer.sort((one, other) => other.wins - one.wins).slice(0, effort.lines);
  }
  return lines[0];
}

/** The chance that these throws win the match. Asked afresh, it is free of the luck that the search selected for. */
export function chanceOfLine(signs: Sign[], courses: number, random: Random): number {
  return signs.reduce((line, sign) => continuations(line, courses, random)[sign], NO_THROWS).wins;
}

/** The line with each of the three throws added, worked out from the bot's own chances. */
function continuations(line: Line, courses: number, random: Random): Line[] {
  const longer = SIGNS.map((sign) => ({ signs: [...line.signs, sign], wins: line.wins, open: [] }));
  for (const course of sampled(line.open, courses, random)) {
    const study = course.study();
    const bet = betOf(study, WEIGHTS, line.signs.length === 0);
    for (const [theirs, next] of longer.entries()) {
      for (const mine of SIGNS) {
        const wins = course.wins + Number(payoff(theirs, mine) > 0);
        const losses = course.losses + Number(payoff(theirs, mine) < 0);
        const chance = course.chance * bet[mine];
        next.wins += chance * (fairChance(wins, losses) - fairChance(course.wins, course.losses));
        if (wins === TARGET || losses === TARGET) continue;
        next.open.push({
          study: () => learn(study, WEIGHTS, { mine, theirs, match: 1 }),
          wins,
          losses,
          chance,
        });
      }
    }
  }
  return longer;
}

/** At most so many courses, by systematic sampling, which leaves every expectation as it was. */
function sampled(courses: Course[], most: number, random: Random): Course[] {
  if (courses.length <= most) return courses;
  const step = courses.reduce((sum, { chance }) => sum + chance, 0) / most;
  let passed = random();
  return courses
    .toSorted((one, other) => fairChance(one.wins, one.losses) - fairChance(other.wins, other.losses))
    .flatMap((course) => {
      const before = Math.floor(passed);
      passed += course.chance / step;
      const picks = Math.floor(passed) - before;
      return picks > 0 ? [{ ...course, chance: picks * step }] : [];
    });
}

const FAIR_CHANCES: number[] = [];

/** The chance of winning from this score by throwing at random. */
function fairChance(wins: number, losses: number): number {
  if (wins === TARGET || losses === TARGET) return Number(wins === TARGET);
  FAIR_CHANCES[TARGET * wins + losses] ??= (fairChance(wins + 1, losses) + fairChance(wins, losses + 1)) / 2;
  return FAIR_CHANCES[TARGET * wins + losses];
}
