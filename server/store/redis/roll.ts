import type { Redis } from "ioredis";
import { z } from "zod";
import { pairOf } from "../../../shared/schemas.ts";
import { type Ballots, countsOf } from "../ballots.ts";
import { fromJson } from "../json.ts";
import type { Roll } from "../peers.ts";
import { KEYS } from "./keys.ts";

const texts = z.array(z.string());
const attendanceSchema = z.object({ players: z.array(z.string()), spectators: z.int() });
const absencesSchema = z.object({
  at: z.number(),
  sitting: z.int(),
  since: pairOf(z.number().nullable()),
  owner: z.object({ player: z.string(), since: z.number() }).optional(),
});
const countSchema = z.tuple([z.array(z.tuple([z.string(), z.int()])), z.int()]);

const labelSchema = z.looseObject({ name: z.string() });
const listingSchema = z.object({
  code: z.string(),
  game: z.string(),
  open: z.boolean(),
  names: z.array(z.string()),
  players: z.array(labelSchema),
  options: z.looseObject({}),
  summary: z.string(),
});
const listedSchema = z.object({ listed: z.object({ at: z.number(), listing: listingSchema }) });

const kindOf = (open: boolean): string => (open ? "open" : "full");

/** Who is in each room, as the node with this id shares it. */
export function redisRoll(redis: Redis, node: string): Roll {
  return {
    async announce(code, attendance) {
      const { players, spectators, listed } = attendance;
      const text = players.length + spectators > 0 ? JSON.stringify(attendance) : "";
      const place = listed ? [kindOf(listed.listing.open), listed.at] : [];
      await redis.announce(code, node, text, JSON.stringify({ from: node }), ...place);
    },
    elsewhere: async (code) =>
      texts
        .parse(await redis.attendance(code, node))
        .flatMap((text) => fromJson(attendanceSchema, text) ?? []),
    listed: async (open, limit) =>
      texts
        .parse(await redis.listed(kindOf(open), limit, node))
        .flatMap((text) => fromJson(listedSchema, text)?.listed ?? []),
    saveAbsences: async (code, absences) =>
      void (await redis.leaveAbsenceNote(code, JSON.stringify(absences))),
    loadAbsences: async (code) => fromJson(absencesSchema, await redis.hget(KEYS.room + code, "absences")),
  };
}

/** How they have voted. */
export function redisBallots(redis: Redis): Ballots {
  return {
    cast: async (code, vote, player, choice) =>
      void (await redis.castBallot(`${code}:${vote}`, player, choice)),
    choiceOf: async (code, vote, player) =>
      (await redis.hget(`${KEYS.ballots}${code}:${vote}`, player)) ?? undefined,
    async count(code, vote, tieBreak) {
      const [named, voters] = countSchema.parse(await redis.countBallots(`${code}:${vote}`, tieBreak));
      // Sorted, so that the same counts always read the same.
      return countsOf(named.sort(), voters);
    },
  };
}
