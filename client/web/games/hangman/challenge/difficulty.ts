import type { ChallengeResults } from "../../../../../shared/protocol/challenges.ts";
import { lengthOf } from "../../../../../shared/text.ts";

const COMMON_LETTERS = 4;

/** How all the players together have done at one word. */
export interface Difficulty {
  word: string;
  played: number;
  solved: number;
  misses: number;
  /** The commonest wrong letters, with how many players tried each. */
  wrongLetters: [letter: string, count: number][];
}

/** The challenge's words, by the share of players who failed and then by wrong guesses. Unplayed words come last. */
export function hardestFirst({ words, players }: ChallengeResults): Difficulty[] {
  const tallies = new Map(
    words.map(({ word }) => [word, { played: 0, solved: 0, misses: 0, letters: new Map<string, number>() }]),
  );
  for (const { word, solved, misses } of players.flatMap((run) => run.words)) {
    const tally = tallies.get(word);
    if (!tally) continue;
    tally.played++;
    tally.solved += Number(solved);
    tally.misses += misses.length;
    for (const miss of misses)
      if (lengthOf(miss) === 1) tally.letters.set(miss, (tally.letters.get(miss) ?? 0) + 1);
  }
  const each = (count: number, { played }: Difficulty): number => (played === 0 ? -1 : count / played);
  return [...tallies]
    .map(([word, { letters, ...counts }]) => ({
      word,
      ...counts,
      wrongLetters: [...letters].sort((one, other) => other[1] - one[1]).slice(0, COMMON_LETTERS),
    }))
    .sort(
      (one, other) =>
        each(other.played - other.solved, other) - each(one.played - one.solved, one) ||
        each(other.misses, other) - each(one.misses, one),
    );
}
