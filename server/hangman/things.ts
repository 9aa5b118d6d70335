import { z } from "zod";
import type {
  ChallengeNote,
  DailyResult,
  HangmanThings,
  MyChallenge,
  MyRun,
} from "../../shared/games/hangman/player-data.ts";
import { wordsThatCount } from "../../shared/games/hangman/series/series.ts";
import { WORD_LANGUAGES } from "../../shared/languages.ts";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Clock } from "../clock.ts";
import type { Belongings } from "../players/players.ts";
import { collectionOf, deletionOf, playerRecord, recordsUnder } from "../players/records.ts";
import { fromJson } from "../store/json.ts";
import type { CheckedWrite, Records, StoredRecord } from "../store/records.ts";
import { listsIn } from "./lists/saved-lists.ts";
import { type Challenges, idOfRun, RUN_KEY } from "./series/challenges.ts";

/** Hangman's keys among a player's records. Each is followed by a code, or by a date and a language. */
const OWN = { challenge: "challenge:", run: RUN_KEY, daily: "daily:" };

export const dailyResultSchema = z.object({
  date: z.iso.date(),
  language: z.enum(WORD_LANGUAGES),
  solved: z.boolean(),
  word: z.string().max(240).optional(),
  misses: z.int().min(0).max(99),
  marks: z.string().max(200),
  hoursEast: z.number().optional(),
  isLate: z.boolean().optional(),
}) satisfies z.ZodType<DailyResult>;

export const challengeNoteSchema = z.object({
  source: z.object({ list: z.string().max(64) }).optional(),
}) satisfies z.ZodType<ChallengeNote>;

/** It names the key's digest, since a later challenge may get the same code. */
const ownershipSchema = challengeNoteSchema.extend({
  keyDigest: z.string(),
  keptAt: z.number(),
  /** Only its maker's deletion takes it along. */
  isMaker: z.boolean(),
});

type Ownership = z.infer<typeof ownershipSchema>;

export function dailyKey({ date, language }: { date: string; language: string }): string {
  return `${OWN.daily}${date}:${language}`;
}

export function ownershipRecord(
  player: string,
  code: string,
  ownership: Ownership,
  now: number,
): StoredRecord {
  return playerRecord(player, OWN.challenge + code, JSON.stringify(ownership), now);
}

/** Of two results for one day, the one that keeps a streak going is kept. */
export function prefersNewcomers(key: string, text: string): boolean {
  const result = key.startsWith(OWN.daily) ? fromJson(dailyResultSchema, text) : undefined;
  return result?.solved === true && !result.isLate;
}

/** The challenges, runs, daily results and lists among a player's records. */
export class Things {
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #challenges: Challenges;

  constructor(records: Records, clock: Clock, challenges: Challenges) {
    this.#records = records;
    this.#clock = clock;
    this.#challenges = challenges;
  }

  async read(player: string, { own, places }: Belongings): Promise<HangmanThings> {
    return {
      lists: listsIn(own).map(({ bytes, ...list }) => list),
      challenges: (await this.#challengesOf(player, own)).map(({ isMaker, ...challenge }) => challenge),
      runs: await this.#runsOf(places),
      daily: recordsUnder(own, OWN.daily)
        .flatMap(([, text]) => fromJson(dailyResultSchema, text) ?? [])
        .sort((one, other) => one.date.localeCompare(other.date)),
    };
  }

  async isOwner(player: string, code: string, keyDigest: string): Promise<boolean> {
    const text = await this.#records.get(collectionOf(player), OWN.challenge + code);
    return fromJson(ownershipSchema, text ?? "")?.keyDigest === keyDigest;
  }

  /** Whether the player owns the challenge, or any of these ids has a run in it. */
  async knows(code: string, player: string, ids: string[]): Promise<boolean> {
    for (const id of ids) if (await this.#challenges.runOf(code, id)) return true;
    return (await this.#records.get(collectionOf(player), OWN.challenge + code)) !== null;
  }

  async canOwnMore(player: string): Promise<boolean> {
    const own = await this.#records.list(collectionOf(player));
    if (recordsUnder(own, OWN.challenge).length < PLAYER_LIMITS.challenges) return true;
    // Some of those may have been deleted since.
    return (await this.#challengesOf(player, own)).length < PLAYER_LIMITS.challenges;
  }

  async own(player: string, code: string, ownership: Omit<Ownership, "keptAt">): Promise<void> {
    const now = this.#clock.now();
    await this.#records.write([ownershipRecord(player, code, { ...ownership, keptAt: now }, now)]);
  }

  async note(player: string, code: string, note: ChallengeNote): Promise<Refusal | undefined> {
    const stored = await this.#records.get(collectionOf(player), OWN.challenge + code);
    const ownership = fromJson(ownershipSchema, stored ?? "");
    if (!ownership) return refuse("no_such_challenge");
    const record = ownershipRecord(player, code, { ...ownership, ...note }, this.#clock.now());
    return (await this.#records.write([{ ...record, expects: stored }]))
      ? undefined
      : this.note(player, code, note);
  }

  async disown(player: string, code: string): Promise<void> {
    await this.#records.write([deletionOf(player, OWN.challenge + code)]);
  }

  /** What goes when the player is deleted: the challenges that they made, and their own runs but not their guests'. */
  async madeBy(
    player: string,
    { own, places }: Belongings,
  ): Promise<{ codes: string[]; runs: { code: string; id: string }[] }> {
    const challenges = await this.#challengesOf(player, own);
    const runs = [];
    for (const { id, records } of places.filter(({ isGuest }) => !isGuest)) {
      for (const [code] of recordsUnder(records, OWN.run)) {
        const ids = new Set([idOfRun(code, id), (await this.#challenges.runOf(code, id))?.id]);
        for (const each of ids) if (each) runs.push({ code, id: each });
      }
    }
    return { codes: challenges.flatMap(({ code, isMaker }) => (isMaker ? code : [])), runs };
  }

  async #challengesOf(
    player: string,
    own: Belongings["own"],
  ): Promise<(MyChallenge & { isMaker: boolean })[]> {
    const found = [];
    const gone: CheckedWrite[] = [];
    for (const [code, text] of recordsUnder(own, OWN.challenge)) {
      const [ownership, challenge] = [fromJson(ownershipSchema, text), await this.#challenges.find(code)];
      if (ownership && challenge?.keyDigest === ownership.keyDigest) {
        const { keptAt, isMaker, source } = ownership;
        found.push({ code, title: challenge.title, total: challenge.words.length, keptAt, source, isMaker });
      } else gone.push({ ...deletionOf(player, OWN.challenge + code), expects: text });
    }
    await this.#clearAway(gone);
    return found.sort((one, other) => other.keptAt - one.keptAt);
  }

  async #runsOf(places: Belongings["places"]): Promise<MyRun[]> {
    const found: MyRun[] = [];
    const gone: CheckedWrite[] = [];
    const codes = new Set<string>();
    for (const { id, isGuest, records } of places) {
      for (const [code, text] of recordsUnder(records, OWN.run)) {
        const [challenge, run] = await Promise.all([
          this.#challenges.find(code),
          this.#challenges.runOf(code, id),
        ]);
        if (!challenge || !run) {
          gone.push({ ...deletionOf(id, OWN.run + code), expects: text });
          continue;
        }
        const { title, words } = challenge;
        const as = isGuest || codes.has(code) ? id : undefined;
        if (!isGuest) codes.add(code);
        const done = wordsThatCount(words, run.words).length;
        found.push({ code, title, name: run.name, done, total: words.length, startedAt: run.startedAt, as });
      }
    }
    await this.#clearAway(gone);
    return found.sort((one, other) => other.startedAt - one.startedAt);
  }

  /** Deletes a player's records of challenges or runs that have gone. If that fails, the next read tries again. */
  async #clearAway(deletions: CheckedWrite[]): Promise<void> {
    if (deletions.length > 0) await this.#records.write(deletions).catch(() => {});
  }
}
