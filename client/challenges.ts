import type {
  Challenge,
  ChallengeCover,
  ChallengeOptions,
  ChallengeResults,
  MarkedRun,
  OwnedChallenge,
  PlayedWord,
  Run,
} from "../shared/games/hangman/series/challenges.ts";
import type { Reply } from "../shared/protocol/events.ts";
import type { Credentials } from "../shared/protocol/player.ts";
import { apiUrl, fetchAnswer, fetchFile, isEntry } from "./http.ts";
import { isBoolean, isNumber, isRecord, isString, listOf, objectOf, optional } from "./shapes.ts";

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
  const at = (path: string[], query?: Record<string, string>): string =>
    apiUrl(url, ["challenges", ...path], query);
  const change = (method: string, { code, key }: ChallengeAccess, json?: object): Promise<Reply<object>> =>
    fetchAnswer(at([code]), isRecord, { method, device, key, json });

  return {
    create: (json) => fetchAnswer(at([]), isOwned, { method: "POST", device, json }),
    get: (code, key) => fetchAnswer(at([code]), isCover, { device, key }),
    checkName: (code, name) =>
      fetchAnswer(at([code], { name }), objectOf({ isNameTaken: isBoolean }), { device }),
    key: ({ code, key }) => fetchAnswer(at([code, "key"]), objectOf({ key: isString }), { device, key }),
    results: ({ code, key }) => fetchAnswer(at([code, "results"]), isResults, { device, key }),
    correct: (owned, challenge) => change("PUT", owned, challenge),
    close: (owned, closesAt) => change("PATCH", owned, { closesAt }),
    delete: (owned) => change("DELETE", owned),
    deletePlayer: ({ code, key }, id) =>
      fetchAnswer(at([code, "players", id]), isRecord, { method: "DELETE", device, key }),

    async resultsCsv({ code, key }) {
      const reply = await fetchFile(at([code, "results.csv"]), { device, key });
      return reply.ok ? { ok: true, csv: reply.file } : reply;
    },

    async resultsXlsx({ code, key }, timeZone = "UTC") {
      const reply = await fetchFile(at([code, "results.xlsx"], { timeZone }), { device, key });
      return reply.ok ? { ok: true, xlsx: reply.file } : reply;
    },
  };
}
