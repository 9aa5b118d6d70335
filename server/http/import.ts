// Up to format 2 a browser kept a player's things itself, with a token for each seat. This takes them up.
import { z } from "zod";
import { CODE_PATTERN, TOKEN_PATTERN } from "../../shared/protocol/identifiers.ts";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { lineOfText } from "../../shared/schemas.ts";
import { MAX_NAME_LENGTH } from "../../shared/text.ts";
import { idOfRun, runRecord } from "../hangman/series/challenges.ts";
import { dailyKey, dailyResultSchema } from "../hangman/series/daily-words.ts";
import { challengeNoteSchema, ownershipRecord } from "../hangman/series/owners.ts";
import { additionTo, collectionOf, KEY, playerRecord } from "../players/records.ts";
import { digest } from "../secrets.ts";
import type { CheckedWrite } from "../store/records.ts";
import type { Site } from "./site.ts";

const code = z.string().regex(CODE_PATTERN);
const places = z
  .array(z.object({ code, token: z.string().regex(TOKEN_PATTERN) }))
  .max(2_000)
  .default([]);

/** Lists are not here: each is saved as any other. */
export const importSchema = z.object({
  name: lineOfText(MAX_NAME_LENGTH).optional(),
  /** Of two seats in one room, the first is the one that its link opens. */
  seats: places,
  runs: places,
  challenges: z
    .array(challengeNoteSchema.extend({ code, key: z.string().max(128), keptAt: z.number() }))
    .max(PLAYER_LIMITS.challenges)
    .default([]),
  daily: z.array(dailyResultSchema).max(2_000).default([]),
  record: z
    .record(z.string().regex(/^\w{1,16} (easy|normal|hard) (won|lost|drawn)$/), z.int().min(0).max(1_000_000))
    .refine((record) => Object.keys(record).length <= 50)
    .default({}),
});

type Kept = z.infer<typeof importSchema>;

/** All of it is saved in one write, which also marks the device, so that nothing is counted twice. */
export async function importThings(site: Site, device: string, kept: Kept): Promise<Refusal | undefined> {
  const { players, challenges, resources } = site;
  const { records } = resources.store;
  const now = resources.clock.now();
  const held = await placesStillHeld(site, kept, now);
  const owned: (Kept["challenges"][number] & { keyDigest: string })[] = [];
  for (const each of kept.challenges) {
    const keyDigest = digest(each.key);
    if ((await challenges.find(each.code))?.keyDigest === keyDigest) owned.push({ ...each, keyDigest });
  }
  return players.update(device, async ({ id, profile }) => {
    if ((await records.get(collectionOf(device), KEY.imported)) !== null) return { profile };
    const own = await records.list(collectionOf(id));
    const added = held.filter((place) => place.id !== id);
    const next = players.holding({ ...profile, name: profile.name ?? (kept.name || undefined) }, added);
    if (next instanceof Refusal) return next;
    const things = [
      ...owned.map(({ code, keyDigest, keptAt, source }) =>
        ownershipRecord(id, code, { keyDigest, keptAt, source, isMaker: false }, now),
      ),
      ...kept.daily.map((result) => playerRecord(id, dailyKey(result), JSON.stringify(result), now)),
    ];
    const writes: CheckedWrite[] = [
      { ...playerRecord(device, KEY.imported, "", now), expects: null },
      ...held.map(({ index }) => index),
      ...things.filter(({ key }) => !own.has(key)),
      ...Object.entries(kept.record).map(([name, count]) => additionTo(id, KEY.record + name, count, now)),
    ];
    return { ...next, writes };
  });
}

/** Each pupil at a shared computer had a token, so a run is a guest's. A token that is a device is no mere seat. */
async function placesStillHeld(
  { players, rooms, challenges }: Site,
  { seats, runs }: Kept,
  now: number,
): Promise<{ id: string; isGuest: boolean; index: CheckedWrite }[]> {
  const isOnlyAPlace = async (id: string): Promise<boolean> => {
    const player = await players.find(id);
    return player.id === id && player.stored === null;
  };
  const held: { id: string; isGuest: boolean; index: CheckedWrite }[] = [];
  for (const { code, token } of seats) {
    const id = digest(token);
    if ((await rooms.glance(code, id)) && (await isOnlyAPlace(id)))
      held.push({
        id,
        isGuest: false,
        index: playerRecord(id, KEY.room + code, String(now - held.length), now),
      });
  }
  for (const { code, token } of runs) {
    const id = digest(token);
    if ((await challenges.findRun(code, idOfRun(code, id))) && (await isOnlyAPlace(id)))
      held.push({ id, isGuest: true, index: runRecord(id, code, now - held.length) });
  }
  return held;
}
