import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { ChallengeResults, PlayedWord } from "../../../../../shared/games/hangman/series/challenges.ts";
import { lengthOf } from "../../../../../shared/text.ts";

const COMMON_LETTERS = 4;

/** How all the players together have done at one word. */
interface Difficulty {
  word: string;
  played: number;
  solved: number;
  misses: number;
  /** The commonest wrong letters, with how many players tried each. */
  wrongLetters: [letter: string, count: number][];
}

/** The challenge's words, by the share of players who failed and then by wrong guesses. Unplayed words come last. */
export function hardestFirst({ words, players }: ChallengeResults): Difficulty[] {
  const plays = new Map<string, PlayedWord[]>(words.map(({ word }) => [word, []]));
  for (const play of players.flatMap((run) => run.words)) plays.get(play.word)?.push(play);
  const failures = ({ played, solved }: Difficulty): number => (played ? (played - solved) / played : -1);
  const misses = ({ played, misses }: Difficulty): number => (played ? misses / played : 0);
  return [...plays]
    .map(([word, each]) => difficultyOf(word, each))
    .sort((one, other) => failures(other) - failures(one) || misses(other) - misses(one));
}

function difficultyOf(word: string, plays: PlayedWord[]): Difficulty {
  const misses = plays.flatMap((play) => play.misses);
  const letters = new Map<string, number>();
  for (const miss of misses) if (lengthOf(miss) === 1) letters.set(miss, (letters.get(miss) ?? 0) + 1);
  return {
    word,
    played: plays.length,
    solved: plays.filter((play) => play.solved).length,
    misses: misses.length,
    wrongLetters: [...letters].sort((one, other) => other[1] - one[1]).slice(0, COMMON_LETTERS),
  };
}

export function HardestWords({ words }: { words: Difficulty[] }): VNode {
  return (
    <section class="card stack" aria-label={t`Hardest words first`}>
      <h2>{t`Hardest words first`}</h2>
      <ol class="hardest">
        {words.map(({ word, played, solved, wrongLetters }) => (
          <li key={word}>
            <b translate={false}>{word}</b>{" "}
            <small>{played === 0 ? t`Not played yet` : t`Solved by ${solved} of ${played}`}</small>
            <i style={{ "--solved": played === 0 ? 0 : solved / played }} data-played={played > 0} />
            {wrongLetters.length > 0 && (
              <p>
                <small>{t`Common wrong letters`}</small>{" "}
                {wrongLetters.map(([letter, count]) => (
                  <span key={letter}>
                    <b>{letter}</b> ×{count}{" "}
                  </span>
                ))}
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
