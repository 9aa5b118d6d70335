import type { OwnedChallenge } from "../../../../../shared/protocol/challenges.ts";
import { challengesAt } from "../../../../challenges.ts";
import { isNumber, isString, objectOf, optional } from "../../../../shapes.ts";
import { storedItems } from "../../../ui/stored-items.ts";

export const challenges = challengesAt(location.origin);

/** A challenge whose key this browser has. */
export interface MyChallenge extends OwnedChallenge {
  title: string;
  total: number;
  keptAt: number;
  /** The word, if it was sent to a friend by itself. */
  sentWord?: string | undefined;
  /** The list that it was made from, and what that was like when it was last sent. */
  source?: { list: string; contents: string } | undefined;
}

export const myChallenges = storedItems(
  "challenge:",
  objectOf<MyChallenge>({
    code: isString,
    key: isString,
    title: isString,
    total: isNumber,
    keptAt: isNumber,
    sentWord: optional(isString),
    source: optional(objectOf({ list: isString, contents: isString })),
  }),
  ({ code }) => code,
  (one, other) => other.keptAt - one.keptAt,
);

export function myChallenge(code: string): MyChallenge | undefined {
  return myChallenges.items.value.find((challenge) => challenge.code === code);
}

/** Stores a challenge, keeping any stored details that are not given. */
export function keepChallenge(
  { code, key }: OwnedChallenge,
  details: Omit<MyChallenge, "code" | "key" | "keptAt">,
): void {
  myChallenges.save({ keptAt: Date.now(), ...myChallenge(code), code, key, ...details });
}
