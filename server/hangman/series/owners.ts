import { z } from "zod";
import type { ChallengeNote, MyChallenge } from "../../../shared/games/hangman/player-data.ts";
import type { OwnedChallenge } from "../../../shared/games/hangman/series/challenges.ts";
import { PLAYER_LIMITS } from "../../../shared/protocol/player.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import type { Clock } from "../../clock.ts";
import { clearAway, collectionOf, deletionOf, playerRecord, recordsUnder } from "../../players/records.ts";
import { digest, type Sign, signer } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { CheckedWrite, Records, StoredRecord } from "../../store/records.ts";
import type { Challenges, StoredChallenge } from "./challenges.ts";

/** Among a player's records, followed by a code. */
const OWNERSHIP_KEY = "challenge:";

export const challengeNoteSchema = z.object({
  source: z.object({ list: z.string().max(64) }).optional(),
}) satisfies z.ZodType<ChallengeNote>;

const ownershipSchema = challengeNoteSchema.extend({
  /** Tells the challenge from a later one that gets the same code. */
  keyDigest: z.string(),
  keptAt: z.number(),
  /** A challenge is deleted with its maker, but not with another owner. */
  isMaker: z.boolean(),
});

type Ownership = z.infer<typeof ownershipSchema>;

export function ownershipRecord(
  player: string,
  code: string,
  ownership: Ownership,
  now: number,
): StoredRecord {
  return playerRecord(player, OWNERSHIP_KEY + code, JSON.stringify(ownership), now);
}

/** Who may mark and change a challenge: whoever shows one of its two keys, and the players who have kept it. */
export class Owners {
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #challenges: Challenges;
  readonly #sign: Sign;

  constructor(records: Records, clock: Clock, challenges: Challenges) {
    this.#records = records;
    this.#clock = clock;
    this.#challenges = challenges;
    this.#sign = signer(records);
  }

  /** The first key is not stored, so this is the one that an owner can get later, to pass on. */
  async secondKey(code: string, { keyDigest }: StoredChallenge): Promise<string> {
    return (await this.#sign(`${code} ${keyDigest}`)).slice(0, 32);
  }

  /** Whether this is the digest of either key. */
  async isKey(code: string, challenge: StoredChallenge, given: string | undefined): Promise<boolean> {
    if (!given) return false;
    return given === challenge.keyDigest || given === digest(await this.secondKey(code, challenge));
  }

  async isOwner(code: string, { keyDigest }: StoredChallenge, player: string): Promise<boolean> {
    const text = await this.#records.get(collectionOf(player), OWNERSHIP_KEY + code);
    return fromJson(ownershipSchema, text)?.keyDigest === keyDigest;
  }

  async canOwnMore(player: string): Promise<boolean> {
    const own = await this.#records.list(collectionOf(player));
    if (recordsUnder(own, OWNERSHIP_KEY).length < PLAYER_LIMITS.challenges) return true;
    // Some of those may have been deleted since.
    return (await this.challengesOf(player, own)).length < PLAYER_LIMITS.challenges;
  }

  addMaker(player: string, { code, key }: OwnedChallenge): Promise<undefined> {
    return this.#save(player, code, digest(key), true);
  }

  /** Makes an owner of a player who shows a key. */
  async add(player: string, { code, key }: OwnedChallenge): Promise<Refusal | undefined> {
    const challenge = await this.#challenges.find(code);
    if (!challenge || !(await this.isKey(code, challenge, digest(key)))) return refuse("wrong_key");
    if (await this.isOwner(code, challenge, player)) return undefined;
    if (!(await this.canOwnMore(player))) return refuse("player_full");
    return this.#save(player, code, challenge.keyDigest, false);
  }

  async note(player: string, code: string, note: ChallengeNote): Promise<Refusal | undefined> {
    const expects = await this.#records.get(collectionOf(player), OWNERSHIP_KEY + code);
    const ownership = fromJson(ownershipSchema, expects);
    if (!ownership) return refuse("no_such_challenge");
    const record = ownershipRecord(player, code, { ...ownership, ...note }, this.#clock.now());
    return (await this.#records.write([{ ...record, expects }])) ? undefined : this.note(player, code, note);
  }

  async remove(player: string, code: string): Promise<void> {
    await this.#records.write([deletionOf(player, OWNERSHIP_KEY + code)]);
  }

  /** The challenges among a player's records, the latest first. */
  async challengesOf(
    player: string,
    own: Map<string, string>,
  ): Promise<(MyChallenge & { isMaker: boolean })[]> {
    const found = [];
    const gone: CheckedWrite[] = [];
    for (const [code, text] of recordsUnder(own, OWNERSHIP_KEY)) {
      const [ownership, challenge] = [fromJson(ownershipSchema, text), await this.#challenges.find(code)];
      if (ownership && challenge?.keyDigest === ownership.keyDigest) {
        const { keptAt, isMaker, source } = ownership;
        found.push({ code, title: challenge.title, total: challenge.words.length, keptAt, source, isMaker });
      } else gone.push({ ...deletionOf(player, OWNERSHIP_KEY + code), expects: text });
    }
    await clearAway(this.#records, gone);
    return found.sort((one, other) => other.keptAt - one.keptAt);
  }

  async #save(player: string, code: string, keyDigest: string, isMaker: boolean): Promise<undefined> {
    const now = this.#clock.now();
    await this.#records.write([ownershipRecord(player, code, { keyDigest, keptAt: now, isMaker }, now)]);
  }
}
