import { digitOf, pastOf } from "../../shared/games/rps/bot/past.ts";
import { cluesOf, forecastPerson, recallPerson } from "../../shared/games/rps/bot/people.ts";
import { at, type Sign } from "../../shared/games/rps/bot/signs.ts";
import { bothSides, type RecordedGame } from "./recorded-games.ts";

const PASSES = 6;
const LESSONS_PER_STEP = 200;
const FIRST_STEP_SIZE = 0.02;

/** Pulls every weight towards zero, so that rare cases cannot be learnt by heart. */
const RIDGE = 40;

/** Real matches are short, so the opening of a long game counts for more than the rest of it. */
const OPENING = { rounds: 15, importance: 3 };

/** One recorded throw, with the rounds before it. */
interface Lesson {
  digits: string;
  thrown: Sign;
  importance: number;
}

/** The weights under which the recorded throws are likeliest, by RMSProp. The same games give the same weights. */
export function fitWeights(games: readonly RecordedGame[]): number[] {
  const lessons = games.flatMap(bothSides).flatMap(lessonsOf);
  const steps = Math.ceil((PASSES * lessons.length) / LESSONS_PER_STEP);
  const weights: number[] = [];
  const spreads: number[] = [];
  for (let step = 0; step < steps; step++) {
    const slopes = slopesAt(weights, batchOf(lessons, step));
    for (let slot = 0; slot < Math.max(slopes.length, weights.length); slot++) {
      const weight = weights[slot] ?? 0;
      const slope = (slopes[slot] ?? 0) + (RIDGE * weight * LESSONS_PER_STEP) / lessons.length;
      const spread = 0.98 * (spreads[slot] ?? 1) + 0.02 * slope ** 2;
      spreads[slot] = spread;
      weights[slot] = weight - (FIRST_STEP_SIZE * (1 - step / steps) ** 2 * slope) / Math.sqrt(spread);
    }
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

function lessonsOf(game: RecordedGame): Lesson[] {
  const digits = game.map(([mine, theirs]) => digitOf(mine, theirs)).join("");
  return game.map(([, thrown], round) => {
    const opensLongGame = round < OPENING.rounds && game.length > 2 * OPENING.rounds;
    return { digits: digits.slice(0, round), thrown, importance: opensLongGame ? OPENING.importance : 1 };
  });
}

/** Striding by a large prime takes in every lesson once a pass, well mixed. */
function batchOf(lessons: Lesson[], step: number): Lesson[] {
  const places = Array.from({ length: LESSONS_PER_STEP }, (_, index) => step * LESSONS_PER_STEP + index);
  return places.flatMap((place) => lessons[(place * 15_485_863) % lessons.length] ?? []);
}

/** The gradient of the log loss. */
function slopesAt(weights: number[], lessons: Lesson[]): number[] {
  const slopes = weights.map(() => 0);
  for (const { digits, thrown, importance } of lessons) {
    const past = pastOf(digits);
    const clues = cluesOf(past, recallPerson(past));
    const [rock, paper, scissors] = forecastPerson(clues, weights);
    for (const { slot, leaning } of clues) {
      const expected = rock * leaning[0] + paper * leaning[1] + scissors * leaning[2];
      slopes[slot] = (slopes[slot] ?? 0) + importance * (expected - at(leaning, thrown));
    }
  }
  return slopes;
}
