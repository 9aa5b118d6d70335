import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { BegunWord } from "../../../shared/games/hangman/series/series.ts";
import { schemas } from "../../../shared/games/hangman/state.ts";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type Closing,
  type OwnedChallenge,
  type PlayedWord,
} from "../../../shared/protocol/challenges.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { DAY_MS, MINUTE_MS } from "../../../shared/time.ts";
import type { Clock } from "../../clock.ts";
import { collectionOf, KEY, playerRecord } from "../../players/records.ts";
import { aliasOf } from "../../rooms/opener.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Pool, Records, StoredRecord } from "../../store/records.ts";
import { couldBePickUpOf, pickUpOf } from "./pick-up.ts";
import { chosenOptionsSchema } from "./read-challenge.ts";
import { eachInTurns, mapInTurns } from "./turns.ts";

/** The challenge's own key in its collection. Every other key is the id of a run. */
const ITSELF = "challenge";

export const CHALLENGE_LIFE_MS = CHALLENGE_LIMITS.daysKept * DAY_MS;

const CACHED_CHARACTERS = 2_000_000;

/** In a full challenge, a run that has had no guess after this long makes way for a newcomer. */
const IDLE_RUN_MS = 10 * MINUTE_MS;

/** Looking for such runs, or for a name, reads every run. So what was found is reused for this long. */
const SEARCH_MS = 60_000;

/** Among a player's records, followed by a code. Its text is the run's start and, if it was picked up, its id. */
export const RUN_KEY = `${KEY.place}run:`;

/** Collections of the deletions that were begun, by code or by run's id, each with its time. */
const NOTES = { challenges: "deleting:challenges", runs: "deleting:runs" };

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
  playedAt: z.number().optional(),
  begun: schemas.state.pick({ options: true, puzzle: true }).optional(),
});

export interface StoredRun {
  name: string;
  startedAt: number;
  words: PlayedWord[];
  /** When the latest word was finished. Format 2 did not note it. */
  playedAt?: number | undefined;
  begun?: BegunWord | undefined;
}

export type FoundRun = StoredRun & { id: string };

export interface StoredChallenge extends Challenge {
  keyDigest: string;
  closesAt?: number | undefined;
}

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

/** Names that differ only in capitals are one name. */
export function nameKeyOf(name: string): string {
  return name.toLowerCase();
}

/** Each challenge is one collection of records, named by its code, so it is kept and deleted as a whole. */
export class Challenges {
  readonly #parsed = new LRUCache<string, { text: string; challenge: StoredChallenge | undefined }>({
    maxSize: CACHED_CHARACTERS,
  });
  readonly #idleRuns = new LRUCache<string, { at: number; ids: Promise<string[]> }>({ max: 1_000 });
  readonly #names = new LRUCache<string, { at: number; byRun: Map<string, string> }>({ max: 200 });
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

  closingOf({ closesAt }: StoredChallenge): Closing {
    return closesAt === undefined
      ? {}
      : { closesAt: new Date(closesAt).toISOString(), isClosed: closesAt <= this.#clock.now() };
  }

  /** Changes some of a challenge, and loses no other change that is made at the same time. */
  async change(code: string, some: Partial<StoredChallenge>): Promise<void> {
    const expects = await this.#records.get(code, ITSELF);
    const challenge = fromJson(challengeSchema, expects ?? "");
    const record = { ...this.#record(code, ITSELF, { ...challenge, ...some }), expects };
    if (challenge && !(await this.#records.write([record]))) await this.change(code, some);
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

  /** The run that a player has picked up, or else the one that they began. */
  async runOf(code: string, player: string): Promise<FoundRun | undefined> {
    const [startedAt, id] = (await this.#records.get(collectionOf(player), RUN_KEY + code))?.split(" ") ?? [];
    const pickedUp = id && (await this.findRun(code, id));
    // A run that was deleted and begun again has the same id, and may be another pupil's.
    if (pickedUp && pickedUp.startedAt === Number(startedAt)) return { ...pickedUp, id };
    const own = await this.findRun(code, idOfRun(code, player));
    return own && { ...own, id: idOfRun(code, player) };
  }

  /** Gives a player the run with this pick-up code, in place of any under their ids. Tells whether there is one. */
  async pickUp(
    code: string,
    pickUp: string,
    [first, ...others]: readonly [string, ...string[]],
  ): Promise<boolean> {
    const ids = (await this.idsOfRuns(code)).filter((id) => couldBePickUpOf(id, pickUp));
    for await (const run of this.readRuns(code, ids)) {
      if (pickUpOf(run) !== pickUp) continue;
      const players = [first];
      for (const id of others) if (await this.runOf(code, id)) players.push(id);
      const text = `${run.startedAt} ${run.id}`;
      return this.#records.write(
        players.map((id) => playerRecord(id, RUN_KEY + code, text, this.#clock.now())),
      );
    }
    return false;
  }

  async isNameTaken(code: string, name: string): Promise<boolean> {
    const [ids, now, last] = [await this.idsOfRuns(code), this.#clock.now(), this.#names.get(code)];
    const known = last && now - last.at < SEARCH_MS ? last : { at: now, byRun: new Map<string, string>() };
    this.#names.set(code, known);
    await eachInTurns(
      ids.filter((id) => !known.byRun.has(id)),
      async (id) => {
        // Another request may have read it meanwhile.
        const run = known.byRun.has(id) ? undefined : await this.findRun(code, id);
        if (run) known.byRun.set(id, digest(nameKeyOf(run.name)));
      },
    );
    const wanted = digest(nameKeyOf(name));
    return ids.some((id) => known.byRun.get(id) === wanted);
  }

  async findRun(code: string, id: string): Promise<StoredRun | undefined> {
    return fromJson(runSchema, (await this.#records.get(code, id)) ?? "");
  }

  async idsOfRuns(code: string): Promise<string[]> {
    return (await this.#records.keys(code)).filter((key) => key !== ITSELF);
  }

  /** Those of these runs that still exist, a few in each turn of the event loop. */
  async *readRuns(code: string, ids: string[]): AsyncGenerator<FoundRun> {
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
    this.#names.delete(code);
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
      run?.words.length === 0 && !run.begun && now - run.startedAt >= IDLE_RUN_MS;
    const search = async (): Promise<string[]> => {
      const ids: string[] = [];
      for await (const run of this.readRuns(code, await this.idsOfRuns(code)))
        if (isIdle(run)) ids.push(run.id);
      return ids;
    };
    const last = this.#idleRuns.get(code);
    const found = last && now - last.at < SEARCH_MS ? last : { at: now, ids: search() };
    this.#idleRuns.set(code, found);
    const ids = await found.ids;
    for (let id = ids.pop(); id !== undefined; id = ids.pop()) {
      // Its player may have guessed since the search.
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
