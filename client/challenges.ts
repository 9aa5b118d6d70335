import type {
  Challenge,
  ChallengeCover,
  ChallengeOptions,
  ChallengeResults,
  OwnedChallenge,
  PlayedWord,
  Run,
} from "../shared/protocol/challenges.ts";
import type { Reply } from "../shared/protocol/events.ts";
import type { Credentials } from "../shared/protocol/player.ts";
import { refuseConnection } from "../shared/protocol/refusal.ts";
import { fetchAnswer, isEntry, refusalIn, requestOf } from "./http.ts";
import { isBoolean, isNumber, isRecord, isString, listOf, objectOf, optional, type Shape } from "./shapes.ts";

/** They are only ever shown, or handed back to the server, which checks them. */
const isOptions = (value: unknown): value is ChallengeOptions => isRecord(value);

const runFields = {
  name: isString,
  words: listOf(objectOf<PlayedWord>({ word: isString, solved: isBoolean, misses: listOf(isString) })),
};

const isOwned = objectOf<OwnedChallenge>({ code: isString, key: isString });

const isCover = objectOf<ChallengeCover>({
  title: isString,
  total: isNumber,
  options: isOptions,
  run: optional(objectOf<Run>(runFields)),
});

const isResults = objectOf<ChallengeResults>({
  title: isString,
  words: listOf(isEntry),
  options: optional(isOptions),
  players: listOf(objectOf({ ...runFields, id: isString })),
});

/** An owner's device needs no key. */
export interface ChallengeAccess {
  code: string;
  key?: string | undefined;
}

/** A server's challenges. No method rejects, and none is sent again by itself. */
export interface Challenges {
  create(challenge: Challenge): Promise<Reply<OwnedChallenge>>;
  /** With a player's token, the answer has their run. */
  get(code: string, token?: string): Promise<Reply<ChallengeCover>>;
  /** A key for an owner to pass on. */
  key(owned: ChallengeAccess): Promise<Reply<{ key: string }>>;
  results(owned: ChallengeAccess): Promise<Reply<ChallengeResults>>;
  resultsCsv(owned: ChallengeAccess): Promise<Reply<{ csv: Blob }>>;
  /** Without `options`, it keeps those that it has. */
  correct(owned: ChallengeAccess, challenge: Challenge): Promise<Reply<object>>;
  delete(owned: ChallengeAccess): Promise<Reply<object>>;
  deletePlayer(owned: ChallengeAccess, id: string): Promise<Reply<object>>;
}

/** With a device's credentials, its player owns what it creates. */
export function challengesAt(url: string, device?: Credentials): Challenges {
  const at = (...path: string[]): string =>
    new URL(["/api/challenges", ...path.map(encodeURIComponent)].join("/"), url).href;
  const ask = <Answer extends object>(
    method: string,
    path: string[],
    isAnswer: Shape<Answer>,
    secret?: string,
    body?: Challenge,
  ): Promise<Reply<Answer>> => fetchAnswer(at(...path), isAnswer, requestOf(method, device, body, secret));

  return {
    create: (challenge) => ask("POST", [], isOwned, undefined, challenge),
    get: (code, token) => ask("GET", [code], isCover, token),
    key: ({ code, key }) => ask("GET", [code, "key"], objectOf({ key: isString }), key),
    results: ({ code, key }) => ask("GET", [code, "results"], isResults, key),
    correct: ({ code, key }, challenge) => ask("PUT", [code], isRecord, key, challenge),
    delete: ({ code, key }) => ask("DELETE", [code], isRecord, key),
    deletePlayer: ({ code, key }, id) => ask("DELETE", [code, "players", id], isRecord, key),

    async resultsCsv({ code, key }) {
      const response = await fetch(at(code, "results.csv"), requestOf("GET", device, undefined, key)).catch(
        () => undefined,
      );
      if (!response?.ok) return refusalIn(await response?.json().catch(() => undefined));
      const csv = await response.blob().catch(() => undefined);
      return csv ? { ok: true, csv } : refuseConnection("unreachable");
    },
  };
}
