import { z } from "zod";
import { BOT_LEVELS } from "../games/levels.ts";

export const personSchema = z.object({
  kind: z.literal("person"),
  /** The hash of their token. */
  player: z.string(),
  /** Tells them from the others in the room. Without a name, they go by it. */
  number: z.int(),
  name: z.string().optional(),
});

const botSchema = z.object({
  kind: z.literal("bot"),
  level: z.enum(BOT_LEVELS),
  /** What it keeps from each game that it has played here, by the game's name. */
  memories: z.record(z.string(), z.unknown()),
});

/** Whoever holds a seat. */
export const occupantSchema = z.discriminatedUnion("kind", [personSchema, botSchema]);

export type Occupant = z.infer<typeof occupantSchema>;
export type Person = z.infer<typeof personSchema>;
export type SeatedBot = z.infer<typeof botSchema>;

/** What an occupant is called, in English. */
export function nameOf(occupant: Occupant): string {
  return occupant.kind === "bot" ? "CPU" : (occupant.name ?? `Player ${occupant.number}`);
}
