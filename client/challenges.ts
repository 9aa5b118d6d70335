import type {
  Challenge,
  ChallengeCover,
  ChallengeOptions,
  ChallengeResults,
  MarkedRun,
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
  pickUp: isString,
  words: listOf(
    objectOf<PlayedWord>({
      word: isString,
      solved: isBoolean,
      misses: listOf(isString),
      timeouts: optional(isNumber),
      gaveUp: optional(isBoolean),
    }),
  ),
};

const closingFields = { closesAt: optional(isString), isClosed: optional(isBoolean) };

const isOwned = objectOf<OwnedChallenge>({ code: isString, key: isString });

const isCover = objectOf<ChallengeCover>({
  title: isString,
  total: isNumber,
  options: isOptions,
  ...closingFields,
  run: optional(objectOf<Run>(runFields)),
  isNameTaken: optional(isBoolean),
});

const isResults = objectOf<ChallengeResults>({
  title: isString,
  words: listOf(isEntry),
  options: optional(isOptions),
  ...closingFields,
  players: listOf(
    objectOf<MarkedRun>({ ...runFields, id: isString, startedAt: isString, finishedAt: optional(isString) }),
  ),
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
  /** Whether one of its players has this name already. */
  checkName(code: string, name: string): Promise<Reply<{ isNameTaken: boolean }>>;
  /** A key for an owner to pass on. */
  key(owned: ChallengeAccess): Promise<Reply<{ key: string }>>;
  results(owned: ChallengeAccess): Promise<Reply<ChallengeResults>>;
  resultsCsv(owned: ChallengeAccess): Promise<Reply<{ csv: Blob }>>;
  /** Its times are those of a zone such as "Europe/Berlin", or else UTC. */
  resultsXlsx(owned: ChallengeAccess, timeZone?: string): Promise<Reply<{ xlsx: Blob }>>;
  /** Stops play from an ISO time on or, with null, allows it again. */
  close(owned: ChallengeAccess, closesAt: string | null): Promise<Reply<object>>;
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
    body?: object,
  ): Promise<Reply<Answer>> => fetchAnswer(at(...path), isAnswer, requestOf(method, device, body, secret));
  const download = async (address: string, key: string | undefined): Promise<Reply<{ file: Blob }>> => {
    const response = await fetch(address, requestOf("GET", device, undefined, key)).catch(() => undefined);
    if (!response?.ok) return refusalIn(await response?.json().catch(() => undefined));
    const file = await response.blob().catch(() => undefined);
    return file ? { ok: true, file } : refuseConnection("unreachable");
  };

  return {
    create: (challenge) => ask("POST", [], isOwned, undefined, challenge),
    get: (code, token) => ask("GET", [code], isCover, token),
    checkName: (code, name) =>
      fetchAnswer(
        `${at(code)}?${new URLSearchParams({ name })}`,
        objectOf({ isNameTaken: isBoolean }),
        requestOf("GET", device),
      ),
    key: ({ code, key }) => ask("GET", [code, "key"], objectOf({ key: isString }), key),
    results: ({ code, key }) => ask("GET", [code, "results"], isResults, key),
    correct: ({ code, key }, challenge) => ask("PUT", [code], isRecord, key, challenge),
    close: ({ code, key }, closesAt) => ask("PATCH", [code], isRecord, key, { closesAt }),
    delete: ({ code, key }) => ask("DELETE", [code], isRecord, key),
    deletePlayer: ({ code, key }, id) => ask("DELETE", [code, "players", id], isRecord, key),

    async resultsCsv({ code, key }) {
      const reply = await download(at(code, "results.csv"), key);
      return reply.ok ? { ok: true, csv: reply.file } : reply;
    },

    async resultsXlsx({ code, key }, timeZone = "UTC") {
      const reply = await download(`${at(code, "results.xlsx")}?${new URLSearchParams({ timeZone })}`, key);
      return reply.ok ? { ok: true, xlsx: reply.file } : reply;
    },
  };
}
