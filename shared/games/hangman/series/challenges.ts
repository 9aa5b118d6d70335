// The bodies and answers of `/api/challenges`. The manual links here.

import type { MatchOptions } from "../../../protocol/views.ts";
import type { Entry } from "../words/word-list.ts";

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
  /** Each is `{ word, hint? }`. */
  words: Entry[];
  options?: ChallengeOptions | undefined;
}

/** A challenge's code, which is for its players, and its key, which is its owner's secret. */
export interface OwnedChallenge {
  code: string;
  key: string;
}

/** When play stops, if its owner has said. */
export interface Closing {
  /** An ISO time. */
  closesAt?: string | undefined;
  /** Whether that has come, by the server's clock. */
  isClosed?: boolean | undefined;
}

/** What anyone with the code may know. */
export interface ChallengeCover extends Closing {
  title: string;
  total: number;
  options: ChallengeOptions;
  /** Of the player whose token came as the bearer, once they have started. It has only the words that still count. */
  run?: Run | undefined;
  /** Whether a player has the name that was asked about. */
  isNameTaken?: boolean | undefined;
}

export interface PlayedWord {
  word: string;
  solved: boolean;
  /** The wrong guesses, in order. */
  misses: string[];
  /** The attempts that the timer took, if any. */
  timeouts?: number | undefined;
  gaveUp?: boolean | undefined;
}

/** One player's way through a challenge. */
export interface Run {
  /** Empty if they gave none. */
  name: string;
  /** The secret that carries it on from any device. */
  pickUp: string;
  words: PlayedWord[];
}

/** A run as the owner sees it. A second Sam is "Sam (2)", and times are ISO. */
export interface MarkedRun extends Run {
  id: string;
  startedAt: string;
  /** Given once no word is left. It equals `startedAt` where an earlier release did not note the time. */
  finishedAt?: string | undefined;
}

/** What only the owner may know. A player's words include any that a correction has since taken out. */
export interface ChallengeResults extends Challenge, Closing {
  players: MarkedRun[];
}

/** How a word ended. One is lost to the timer if that took any of its attempts. */
export function outcomeOf({
  solved,
  gaveUp,
  timeouts,
}: PlayedWord): "solved" | "gaveUp" | "timedOut" | "missed" {
  if (solved) return "solved";
  if (gaveUp) return "gaveUp";
  return timeouts ? "timedOut" : "missed";
}
