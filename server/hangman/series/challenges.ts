import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import { z } from "zod";
import { DAY_MS } from "../../../shared/games/hangman/series/daily.ts";
import { spellingOf } from "../../../shared/games/hangman/series/series.ts";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeResults,
  type OwnedChallenge,
  type Run,
} from "../../../shared/protocol/challenges.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import type { Clock } from "../../clock.ts";
import { aliasOf } from "../../rooms/opener.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Pool, Records, StoredRecord } from "../../store/records.ts";
import { chosenOptionsSchema } from "./read-challenge.ts";

/** The challenge's own key in its collection. Every other key is the id of a run. */
const ITSELF = "challenge";

export const CHALLENGE_LIFE_MS = CHALLENGE_LIMITS.daysKept * DAY_MS;

const CACHED_CHARACTERS = 2_000_000;

/** Each challenge weighs 1. */
const CHALLENGES: Pool = { name: "challenges", capacity: 20_000, dropsUnused: true };

const challengeSchema = z.object({
  title: z.string(),
  words: z.array(z.object({ word: z.string(), hint: z.string().optional() })),
  options: chosenOptionsSchema.optional(),
  keyDigest: z.string(),
});

const runSchema = z.object({
  name: z.string(),
  startedAt: z.number(),
  words: z.array(z.object({ word: z.string(), solved: z.boolean(), misses: z.array(z.string()) })),
});

export interface StoredChallenge extends Challenge {
  keyDigest: string;
}

export function purposeOfRun(code: string): string {
  return `challenge:${code}`;
}

/** A run's id is its room's alias, so the room can be found from the results. */
export function idOfRun(code: string, player: string): string {
  return aliasOf(player, { purpose: purposeOfRun(code) });
}

/** Each challenge is one collection of records, named by its code, so it is kept and deleted as a whole. */
export class Challenges {
  readonly #parsed = new LRUCache<string, { text: string; challenge: StoredChallenge | undefined }>({
    maxSize: CACHED_CHARACTERS,
  });
  readonly #records: Records;
  readonly #clock: Clock;

  constructor(records: Records, clock: Clock) {
    this.#records = records;
    this.#clock = clock;
  }

  async create(challenge: Challenge, newCode: () => string): Promise<OwnedChallenge | Refusal> {
    const [code, key] = [newCode(), nanoid(22)];
    const record = this.#record(code, ITSELF, { ...challenge, keyDigest: digest(key) });
    const outcome = await this.#records.writeInPool(
      [{ ...record, expects: null }],
      CHALLENGES,
      1,
      this.#clock.now(),
    );
    if (outcome === "conflict") return this.create(challenge, newCode);
    return outcome === "full" ? refuse("challenges_full") : { code, key };
  }

  /** Every guess asks, so a challenge is parsed again only once its text has changed. */
  async find(code: string): Promise<StoredChallenge | undefined> {
    const text = await this.#records.get(code, ITSELF);
    if (!text) return undefined;
    const cached = this.#parsed.get(code);
    if (cached?.text === text) return cached.challenge;
    const challenge = fromJson(challengeSchema, text);
    this.#parsed.set(code, { text, challenge }, { size: text.length });
    return challenge;
  }

  /** Whether this is the digest of the challenge's key, or of a token that has a run in it. */
  async knows(code: string, bearer: string): Promise<boolean> {
    const hasRun = (await this.#records.get(code, idOfRun(code, bearer))) !== null;
    return hasRun || (await this.find(code))?.keyDigest === bearer;
  }

  async correct(code: string, challenge: StoredChallenge): Promise<void> {
    await this.#records.write([{ ...this.#record(code, ITSELF, challenge), needs: ITSELF }]);
  }

  delete(code: string): Promise<void> {
    return this.#records.delete(code);
  }

  /** Starts a run, unless it has begun already. From then on only its room's commits write it. */
  async startRun(code: string, id: string, name: string): Promise<Refusal | undefined> {
    const record = this.#record(code, id, { name, startedAt: this.#clock.now(), words: [] });
    if (await this.#records.add({ ...record, needs: ITSELF }, CHALLENGE_LIMITS.players + 1)) return undefined;
    return (await this.find(code))
      ? refuse("challenge_full", { limit: CHALLENGE_LIMITS.players })
      : refuse("no_such_challenge");
  }

  async findRun(code: string, id: string): Promise<Run | undefined> {
    return fromJson(runSchema, (await this.#records.get(code, id)) ?? "");
  }

  async deleteRun(code: string, id: string): Promise<void> {
    await this.#records.write([{ collection: code, key: id, text: null }]);
  }

  async idsOfRuns(code: string): Promise<string[]> {
    return [...(await this.#records.list(code)).keys()].filter((key) => key !== ITSELF);
  }

  /** The players in the order that they started, with each word spelt as the challenge now spells it. */
  async results(code: string, { title, words, options }: Challenge): Promise<ChallengeResults> {
    const spellings = new Map(words.map((entry) => [spellingOf(entry), entry.word]));
    const players = [...(await this.#records.list(code))]
      .flatMap(([id, text]) => {
        const run = id === ITSELF ? undefined : fromJson(runSchema, text);
        return run ? { ...run, id } : [];
      })
      .sort((one, other) => one.startedAt - other.startedAt || one.id.localeCompare(other.id))
      .map(({ id, name, words: played }) => ({
        id,
        name,
        words: played.map((each) => ({ ...each, word: spellings.get(spellingOf(each)) ?? each.word })),
      }));
    return { title, words, options, players };
  }

  #record(collection: string, key: string, value: object): StoredRecord {
    return { collection, key, text: JSON.stringify(value), expiresAt: this.#clock.now() + CHALLENGE_LIFE_MS };
  }
}
