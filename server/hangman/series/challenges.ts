import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import { z } from "zod";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type Closing,
  type OwnedChallenge,
} from "../../../shared/games/hangman/series/challenges.ts";
import { schemas } from "../../../shared/games/hangman/state.ts";
import { CODE_ALPHABET } from "../../../shared/protocol/identifiers.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { DAY_MS, MINUTE_MS } from "../../../shared/time.ts";
import type { Clock } from "../../clock.ts";
import { forEachPaced, mapPaced } from "../../pacing.ts";
import { collectionOf, KEY, playerRecord } from "../../players/records.ts";
import { aliasOf } from "../../rooms/opener.ts";
import { digest, readTypedCode } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Pool, Records, StoredRecord } from "../../store/records.ts";
import { chosenOptionsSchema } from "./read-challenge.ts";

/** The challenge's own key in its collection. Every other key is the id of a run. */
const ITSELF = "challenge";

export const CHALLENGE_LIFE_MS = CHALLENGE_LIMITS.daysKept * DAY_MS;

const CACHED_CHARACTERS = 2_000_000;

/** In a full challenge, a run that has had no guess after this long makes way for a newcomer. */
const IDLE_RUN_MS = 10 * MINUTE_MS;

/** Among a player's records, followed by a code. Its text is the run's start and, if it was picked up, its id. */
export const RUN_KEY = `${KEY.place}run:`;

/** Collections of the deletions that may be unfinished. A key is a code or a run's id, and its text is a time. */
export const DELETING = { challenges: "deleting:challenges", runs: "deleting:runs" };

/** Each challenge weighs 1. */
const CHALLENGES: Pool = { name: "challenges", capacity: 20_000, dropsUnused: true };

const challengeSchema = z.object({
  title: z.string(),
  words: z.array(z.object({ word: z.string(), hint: z.string().optional() })),
  options: chosenOptionsSchema.optional(),
  keyDigest: z.string(),
  closesAt: z.number().optional(),
});

export const playedWordsSchema = z.array(
  z.object({
    word: z.string(),
    solved: z.boolean(),
    misses: z.array(z.string()),
    timeouts: z.int().optional(),
    gaveUp: z.boolean().optional(),
  }),
);

const runSchema = z.object({
  name: z.string(),
  startedAt: z.number(),
  words: playedWordsSchema,
  /** When the latest word was finished. Format 2 did not note it. */
  playedAt: z.number().optional(),
  begun: schemas.state.pick({ options: true, puzzle: true }).optional(),
});

export type StoredChallenge = Challenge & { keyDigest: string; closesAt?: number | undefined };
export type StoredRun = z.infer<typeof runSchema>;
export type FoundRun = StoredRun & { id: string };

/** What is needed to search a challenge's runs without reading them all again, by each run's id. */
type RunIndex = Map<string, { nameDigest: string; idleAt: number }>;

export function purposeOfRun(code: string): string {
  return `challenge:${code}`;
}

/** A run's id is its room's alias, so the room can be found from the results. */
export function idOfRun(code: string, player: string): string {
  return aliasOf(player, { purpose: purposeOfRun(code) });
}

export function runRecord(player: string, code: string, now: number): StoredRecord {
  return playerRecord(player, RUN_KEY + code, String(now), now);
}

/**
 * A pick-up code carries a run to another device. It is worked out from the run's id, which only the owner is told.
 * Its first characters come from the id alone, so the run is found without reading the others. The rest also come
 * from the run's start, so a run that is deleted and begun again has a new code.
 */
export function pickUpOf({ id, startedAt }: FoundRun): string {
  return pickUpPrefixOf(id) + charactersOf(`${id} ${startedAt}`, 5);
}

function pickUpPrefixOf(id: string): string {
  return charactersOf(id, 3);
}

function charactersOf(secret: string, length: number): string {
  const bytes = hash("sha256", `pick-up ${secret}`, "buffer");
  const characterAt = (_: unknown, place: number): string =>
    CODE_ALPHABET.charAt(bytes.readUInt32BE(4 * place) % CODE_ALPHABET.length);
  return Array.from({ length }, characterAt).join("");
}

/** Names that differ only in capitals are one name. */
export function nameKeyOf(name: string): string {
  return name.toLowerCase();
}

/** When a run may make way for a newcomer. One that has had a guess never does. */
function idleAt({ words, begun, startedAt }: StoredRun): number {
  return words.length === 0 && !begun ? startedAt + IDLE_RUN_MS : Infinity;
}

/** Each challenge is one collection of records, named by its code, so it is kept and deleted as a whole. */
export class Challenges {
  readonly #parsed = new LRUCache<string, { text: string; challenge: StoredChallenge | undefined }>({
    maxSize: CACHED_CHARACTERS,
  });
  readonly #indexes = new LRUCache<string, { madeAt: number; runs: RunIndex }>({ max: 200 });
  readonly #records: Records;
  readonly #clock: Clock;

  constructor(records: Records, clock: Clock) {
    this.#records = records;
    this.#clock = clock;
  }

  async create(challenge: Challenge, newCode: () => string): Promise<OwnedChallenge | Refusal> {
    const [code, key] = [newCode(), nanoid(22)];
    const record = { ...this.#record(code, ITSELF, { ...challenge, keyDigest: digest(key) }), expects: null };
    const outcome = await this.#records.writeInPool([record], CHALLENGES, 1, this.#clock.now());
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

  closingOf({ closesAt }: StoredChallenge): Closing {
    return closesAt === undefined
      ? {}
      : { closesAt: new Date(closesAt).toISOString(), isClosed: closesAt <= this.#clock.now() };
  }

  /** Changes some of a challenge, and loses no other change that is made at the same time. */
  async change(code: string, some: Partial<StoredChallenge>): Promise<void> {
    const expects = await this.#records.get(code, ITSELF);
    const challenge = fromJson(challengeSchema, expects);
    const record = { ...this.#record(code, ITSELF, { ...challenge, ...some }), expects };
    if (challenge && !(await this.#records.write([record]))) await this.change(code, some);
  }

  /** From here on it is not found, and no run can start. `Deletions` does the rest. */
  async beginDeletion(code: string): Promise<void> {
    await this.#records.write([
      { collection: code, key: ITSELF, text: null },
      this.#record(DELETING.challenges, code, this.#clock.now()),
    ]);
  }

  /** Starts a player's run, unless it has begun already. From then on only its room's commits write it. */
  async startRun(code: string, player: string, name: string): Promise<Refusal | undefined> {
    const startedAt = this.#clock.now();
    const record = this.#record(code, idOfRun(code, player), { name, startedAt, words: [] });
    do {
      if (await this.#records.add({ ...record, needs: ITSELF }, CHALLENGE_LIMITS.players + 1)) {
        await this.#records.write([runRecord(player, code, startedAt)]);
        return undefined;
      }
      if (!(await this.find(code))) return refuse("no_such_challenge");
    } while (await this.#deleteIdleRun(code));
    return refuse("challenge_full", { limit: CHALLENGE_LIMITS.players });
  }

  async findRun(code: string, id: string): Promise<FoundRun | undefined> {
    const run = fromJson(runSchema, await this.#records.get(code, id));
    return run && { ...run, id };
  }

  /** The run that a player has picked up, or else the one that they began. */
  async runOf(code: string, player: string): Promise<FoundRun | undefined> {
    const [startedAt, id] = (await this.#records.get(collectionOf(player), RUN_KEY + code))?.split(" ") ?? [];
    const pickedUp = id ? await this.findRun(code, id) : undefined;
    // A run that was deleted and begun again has the same id, and may be another pupil's.
    return pickedUp?.startedAt === Number(startedAt) ? pickedUp : this.findRun(code, idOfRun(code, player));
  }

  async idsOfRuns(code: string): Promise<string[]> {
    return (await this.#records.keys(code)).filter((key) => key !== ITSELF);
  }

  /** Those of these runs that still exist, a few at a time. */
  readRuns(code: string, ids: string[]): AsyncGenerator<FoundRun> {
    return mapPaced(ids, (id) => this.findRun(code, id));
  }

  /** Gives a player the run with this pick-up code, in place of any under their ids. */
  async pickUp(
    code: string,
    typed: string,
    [first, ...others]: readonly [string, ...string[]],
  ): Promise<Refusal | undefined> {
    const pickUp = readTypedCode(typed);
    const ids = (await this.idsOfRuns(code)).filter((id) => pickUp.startsWith(pickUpPrefixOf(id)));
    for await (const run of this.readRuns(code, ids)) {
      if (pickUpOf(run) !== pickUp) continue;
      const players = [first];
      for (const id of others) if (await this.runOf(code, id)) players.push(id);
      const text = `${run.startedAt} ${run.id}`;
      await this.#records.write(
        players.map((id) => playerRecord(id, RUN_KEY + code, text, this.#clock.now())),
      );
      return undefined;
    }
    return refuse((await this.find(code)) ? "no_such_pick_up" : "no_such_challenge");
  }

  async isNameTaken(code: string, name: string): Promise<boolean> {
    const wanted = digest(nameKeyOf(name));
    return [...(await this.#indexOf(code)).values()].some(({ nameDigest }) => nameDigest === wanted);
  }

  /** Tells whether it was deleted. With `expects`, only a run that still has that text is. `Deletions` closes its room. */
  async deleteRun(code: string, id: string, expects?: string): Promise<boolean> {
    if (id === ITSELF) return false;
    this.#indexes.get(code)?.runs.delete(id);
    return this.#records.write([
      { collection: code, key: id, text: null, needs: id, expects },
      this.#record(DELETING.runs, id, this.#clock.now()),
    ]);
  }

  /** Tells whether a place was freed. */
  async #deleteIdleRun(code: string): Promise<boolean> {
    const [index, now] = [await this.#indexOf(code), this.#clock.now()];
    for (const [id, entry] of index) {
      if (entry.idleAt > now) continue;
      // So that newcomers who come together each free a different place.
      entry.idleAt = Infinity;
      // Its player may have guessed since it was indexed.
      const text = (await this.#records.get(code, id)) ?? "";
      const run = fromJson(runSchema, text);
      if (run && idleAt(run) <= now && (await this.deleteRun(code, id, text))) return true;
    }
    return false;
  }

  /** An entry for each run that exists now. A run is read at most once a minute, so its entry may be that old. */
  async #indexOf(code: string): Promise<RunIndex> {
    const ids = new Set(await this.idsOfRuns(code));
    const [now, last] = [this.#clock.now(), this.#indexes.get(code)];
    const runs: RunIndex = last && now - last.madeAt < MINUTE_MS ? last.runs : new Map();
    if (runs !== last?.runs) this.#indexes.set(code, { madeAt: now, runs });
    for (const id of runs.keys()) if (!ids.has(id)) runs.delete(id);
    const unread = [...ids].filter((id) => !runs.has(id));
    await forEachPaced(unread, async (id) => {
      // Another request may have read it meanwhile.
      const run = runs.has(id) ? undefined : await this.findRun(code, id);
      if (run) runs.set(id, { nameDigest: digest(nameKeyOf(run.name)), idleAt: idleAt(run) });
    });
    return runs;
  }

  #record(collection: string, key: string, value: object | number): StoredRecord {
    return { collection, key, text: JSON.stringify(value), expiresAt: this.#clock.now() + CHALLENGE_LIFE_MS };
  }
}
