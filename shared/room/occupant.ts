import { z } from "zod";
import type { Label } from "../protocol/views.ts";
import { BOT_LEVELS } from "../protocol/views.ts";

export const personSchema = z.object({
  kind: z.literal("person"),
  /** The hash of their token. */
  player: z.string(),
  /** Tells them from the others in the room. Without a name, they go by it. */
  number: z.int(),
  name: z.string().optional(),
  /** The name that they asked for was not one to show to everyone. */
  isRenamed: z.literal(true).optional(),
});

const botSchema = z.object({
  kind: z.literal("bot"),
  level: z.enum(BOT_LEVELS),
  /** What it keeps from each game that it has played here, by the game's name. */
  memories: z.record(z.string(), z.unknown()),
});

/** Everyone who is watching, playing as one. */
const crowdSchema = z.object({ kind: z.literal("crowd"), voteSeconds: z.int() });

/** Whoever holds a seat. */
export const occupantSchema = z.discriminatedUnion("kind", [personSchema, botSchema, crowdSchema]);

export type Occupant = z.infer<typeof occupantSchema>;
export type Person = z.infer<typeof personSchema>;

/** What an occupant is called: in English, and as data for a client that words it for itself. */
export function labelOf(occupant: Occupant): Label {
  if (occupant.kind === "bot") return { name: "CPU", bot: occupant.level };
  if (occupant.kind === "crowd") return { name: "The crowd", crowd: true };
  const { name, number } = occupant;
  return name === undefined ? { name: `Player ${number}`, unnamed: number } : { name };
}
