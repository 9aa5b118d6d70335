import type { Entry } from "../games/hangman/words/word-list.ts";
import type { MatchOptions } from "./views.ts";

export const CHALLENGE_LIMITS = {
  titleLength: 80,
  words: 200,
  players: 500,
  /** Of the request that makes or corrects one. */
  bytes: 128 * 1024,
  /** Since it was last played or corrected. */
  daysKept: 180,
};

export type ChallengeOptions = Pick<
  MatchOptions,
  "attempts" | "language" | "exact" | "picture" | "turnSeconds"
>;

/** The body of `POST /api/challenges`, and of a `PUT` that corrects one. */
export interface Challenge {
  title: string;
  words: Entry[];
  options?: ChallengeOptions | undefined;
}

/** A challenge's code, which is for its players, and its key, which is its owner's secret. */
export interface OwnedChallenge {
  code: string;
  key: string;
}

/** What anyone with the code may know. */
export interface ChallengeCover {
  title: string;
  total: number;
  options: ChallengeOptions;
  /** Of the player whose token came as the bearer, once they have started. It has only the words that still count. */
  run?: Run | undefined;
}

export interface PlayedWord {
  word: string;
  solved: boolean;
  /** The wrong guesses, in order. */
  misses: string[];
}

/** One player's way through a challenge. */
export interface Run {
  /** Empty if they gave none. */
  name: string;
  words: PlayedWord[];
}

/** What only the owner may know. A player's words include any that a correction has since taken out. */
export interface ChallengeResults extends Challenge {
  players: (Run & { id: string })[];
}
