import { z } from "zod";
import { pairOf } from "../schemas.ts";
import { DAY_MS } from "../time.ts";
import { FORMAT, type Migrations, stepsFrom } from "./format.ts";

const format1Schema = z.looseObject({
  game: z.string(),
  seats: pairOf(z.object({ player: z.string().nullable(), name: z.string() }).nullable()),
  bot: z.object({ level: z.string(), memory: z.unknown() }).optional(),
});

const kindSchema = z.object({ kind: z.string() });

const format2Schema = z.object({
  isPublic: z.boolean(),
  turnSeconds: z.number().optional(),
  seats: pairOf(kindSchema.nullable()),
  leaver: z.object({ occupant: kindSchema }).optional(),
  match: z.object({ result: z.unknown().optional() }).optional(),
  owedSince: z.number().optional(),
  expiresAt: z.number(),
});

/** A step describes for itself the shape that it reads, since today's schemas will have moved on. */
const MIGRATIONS: Migrations<(document: object) => object> = {
  2(document) {
    const { seats, bot, ...room } = format1Schema.parse(document);
    const occupants = seats.map((seat, index) => {
      if (!seat) return null;
      if (bot && !seat.player)
        return { kind: "bot", level: bot.level, memories: { [room.game]: bot.memory } };
      const number = index + 1;
      const name = seat.name === `Player ${number}` ? undefined : seat.name;
      return { kind: "person", player: seat.player, number, name };
    });
    return { ...room, seats: occupants, format1Game: room.game };
  },
  3(document) {
    const { isPublic, turnSeconds, seats, leaver, match, owedSince, expiresAt } =
      format2Schema.parse(document);
    const people = seats.filter((occupant) => occupant?.kind === "person").length;
    const isOfFriends = !isPublic && (people === 2 || (people === 1 && leaver?.occupant.kind === "person"));
    const isOwed = isOfFriends && !turnSeconds && match && !match.result;
    // No move was owed before the latest command, as far as anyone can know.
    const lastCommandAt = expiresAt - 7 * DAY_MS;
    return {
      ...document,
      isUnindexed: true,
      owedSince: isOwed ? lastCommandAt : owedSince,
      expiresAt: isOfFriends ? lastCommandAt + 180 * DAY_MS : expiresAt,
    };
  },
};

/** An older room's document in today's format, still to be checked. Throws if it is not what its format says. */
export function migrateRoom(document: { format: number }): object {
  const steps = stepsFrom(document.format, MIGRATIONS);
  return { ...steps.reduce<object>((older, [, step]) => step(older), document), format: FORMAT };
}
