import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import { z } from "zod";
import { DAY_MS } from "../../../shared/games/hangman/series/daily.ts";
import {
  CHALLENGE_LIMITS,
  type Challenge,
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
import { mapInTurns } from "./turns.ts";

/** The challenge's own key in its collection. Every other key is the id of a run. */
const ITSELF = "challenge";

export const CHALLENGE_LIFE_MS = CHALLENGE_LIMITS.daysKept * DAY_MS;

const CACHED_CHARACTERS = 2_000_000;

/** In a full challenge, a run that has no finished word after this long makes way for a newcomer. */
const IDLE_RUN_MS = 10 * 60_000;

/** Looking for such runs reads them all, so a challenge is searched at most this often. */
const IDLE_SEARCH_MS = 60_000;

/** Collections of the deletions that were begun, by code or by run's id, each with its time. */
const NOTES = { challenges: "deleting:challenges", runs: "deleting:runs" };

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

type StoredRun = Run & { startedAt: number };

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
  readonly #idleRuns = new LRUCache<string, { at: number; ids: Promise<string[]> }>({ max: 1_000 });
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

  /** Starts a run, unless it has begun already. From then on only its room's commits write it. */
  async startRun(code: string, id: string, name: string): Promise<Refusal | undefined> {
    const record = this.#record(code, id, { name, startedAt: this.#clock.now(), words: [] });
    do {
      if (await this.#records.add({ ...record, needs: ITSELF }, CHALLENGE_LIMITS.players + 1))
        return undefined;
      if (!(await this.find(code))) return refuse("no_such_challenge");
    } while (await this.#deleteIdleRun(code));
    return refuse("challenge_full", { limit: CHALLENGE_LIMITS.players });
  }

  async findRun(code: string, id: string): Promise<StoredRun | undefined> {
    return fromJson(runSchema, (await this.#records.get(code, id)) ?? "");
  }

  async idsOfRuns(code: string): Promise<string[]> {
    return (await this.#records.keys(code)).filter((key) => key !== ITSELF);
  }

  /** Those of these runs that still exist, a few in each turn of the event loop. */
  async *readRuns(code: string, ids: string[]): AsyncGenerator<StoredRun & { id: string }> {
    for await (const { id, run } of mapInTurns(ids, async (id) => ({
      id,
      run: await this.findRun(code, id),
    })))
      if (run) yield { ...run, id };
  }

  /** From here on it is not found, and no run can start. `Deletions` does the rest. */
  async beginDeletion(code: string): Promise<void> {
    await this.#records.write([
      { collection: code, key: ITSELF, text: null },
      this.#note("challenges", code),
    ]);
  }

  /** Tells whether there was such a run, with the text that `expects` gives, if any. `Deletions` closes its room. */
  async deleteRun(code: string, id: string, expects?: string): Promise<boolean> {
    if (id === ITSELF) return false;
    return this.#records.write([
      { collection: code, key: id, text: null, needs: id, expects },
      this.#note("runs", id),
    ]);
  }

  /** The code or id of each deletion that may be unfinished, and when it was begun. */
  async notes(kind: keyof typeof NOTES): Promise<[string, number][]> {
    return [...(await this.#records.list(NOTES[kind]))].map(([key, text]) => [key, Number(text)]);
  }

  async dropNote(kind: keyof typeof NOTES, key: string): Promise<void> {
    await this.#records.write([{ collection: NOTES[kind], key, text: null }]);
  }

  /** Tells whether a place was freed. */
  async #deleteIdleRun(code: string): Promise<boolean> {
    const now = this.#clock.now();
    const isIdle = (run: StoredRun | undefined): boolean =>
      run?.words.length === 0 && now - run.startedAt >= IDLE_RUN_MS;
    const search = async (): Promise<string[]> => {
      const ids: string[] = [];
      for await (const run of this.readRuns(code, await this.idsOfRuns(code)))
        if (isIdle(run)) ids.push(run.id);
      return ids;
    };
    const last = this.#idleRuns.get(code);
    const found = last && now - last.at < IDLE_SEARCH_MS ? last : { at: now, ids: search() };
    this.#idleRuns.set(code, found);
    const ids = await found.ids;
    for (let id = ids.pop(); id !== undefined; id = ids.pop()) {
      // Its player may have finished a word since the search.
      const text = await this.#records.get(code, id);
      if (text && isIdle(fromJson(runSchema, text)) && (await this.deleteRun(code, id, text))) return true;
    }
    return false;
  }

  #note(kind: keyof typeof NOTES, key: string): StoredRecord {
    return this.#record(NOTES[kind], key, this.#clock.now());
  }

  #record(collection: string, key: string, value: object | number): StoredRecord {
    return { collection, key, text: JSON.stringify(value), expiresAt: this.#clock.now() + CHALLENGE_LIFE_MS };
  }
}
