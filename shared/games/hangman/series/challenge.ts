import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeOptions,
  type PlayedWord,
  type Run,
} from "../../../protocol/challenges.ts";
import type { Refusal } from "../../../protocol/refusal.ts";
import { refuse } from "../../../protocol/refusals.ts";
import type { GameContext, LastingRecord, MoveResult, Revision } from "../../game.ts";
import { type FinishedWord, type HangmanOptions, type HangmanState, schemas } from "../state.ts";
import type { Hangman } from "../types.ts";
import type { Entry, WordList } from "../words/word-list.ts";
import { DAY_MS } from "./daily.ts";

export const CHALLENGE_LIFE_MS = CHALLENGE_LIMITS.daysKept * DAY_MS;

/** A challenge and one player's run, as they are stored just now. */
export interface Homework {
  challenge: Challenge;
  run: Run;
}

/** The options of a player's room. */
export function optionsOfRun(code: string, ticket: string, chosen: ChallengeOptions = {}): HangmanOptions {
  return schemas.options.parse({ ...chosen, solo: true, challenge: code, ticket });
}

/** A correction that only changes a word's capitals does not make a new word of it. */
export function spellingOf({ word }: { word: string }): string {
  return word.toLowerCase();
}

export function wordsLeft({ challenge, run }: Homework): Entry[] {
  const played = new Set(run.words.map(spellingOf));
  return challenge.words.filter((entry) => !played.has(spellingOf(entry)));
}

/** The run's words that the challenge still has. */
export function wordsThatCount({ challenge, run }: Homework): PlayedWord[] {
  const listed = new Set(challenge.words.map(spellingOf));
  return run.words.filter((played) => listed.has(spellingOf(played)));
}

/** The words that are left, as a list to draw from. A word that was sent by itself is from no list. */
export function listOfRun(homework: Homework | undefined): WordList {
  if (!homework) return { title: "", entries: [] };
  const { title, words } = homework.challenge;
  return { title: words.length > 1 ? title : "", entries: wordsLeft(homework) };
}

export function progressOf(homework: Homework): HangmanState["progress"] {
  const { title, words } = homework.challenge;
  const done = wordsThatCount(homework);
  return {
    title,
    done: done.length,
    total: words.length,
    solved: done.filter(({ solved }) => solved).length,
  };
}

/** The step that finished a word, with that word added to the player's run. */
export function withWordInRun(
  step: MoveResult<Hangman>,
  { word, solved, misses, spacedMisses }: FinishedWord,
  { supplies: { homework } }: GameContext<Hangman>,
): MoveResult<Hangman> {
  const { challenge: collection, ticket: key } = step.state.options;
  if (!homework || collection === undefined || key === undefined) return step;
  // Corrections without end must not grow a run without end.
  const isLong = homework.run.words.length >= 2 * CHALLENGE_LIMITS.words;
  const earlier = isLong ? wordsThatCount(homework) : homework.run.words;
  const run = { ...homework.run, words: [...earlier, { word, solved, misses: spacedMisses ?? misses }] };
  const record: LastingRecord = {
    collection,
    key,
    value: run,
    lifeMs: CHALLENGE_LIFE_MS,
    onlyReplaces: true,
  };
  return { ...step, state: { ...step.state, progress: progressOf({ ...homework, run }) }, records: [record] };
}

export function refuseNextWord({ supplies: { homework } }: GameContext<Hangman>): Refusal | undefined {
  if (!homework) return refuse("no_such_challenge");
  return wordsLeft(homework).length > 0 ? undefined : refuse("challenge_finished");
}

/** A correction's options hold from the next word. The word in play is finished as it was begun. */
export function revise(
  state: HangmanState,
  { supplies: { homework } }: GameContext<Hangman>,
): Revision<Hangman> | "void" | undefined {
  const { challenge: code, ticket } = state.options;
  if (code === undefined || ticket === undefined) return undefined;
  if (!homework) return "void";
  const { options } = homework.challenge;
  return {
    options: optionsOfRun(code, ticket, options),
    turnSeconds: options?.turnSeconds,
    state: { ...state, progress: progressOf(homework) },
  };
}
