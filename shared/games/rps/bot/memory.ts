import { z } from "zod";
import { HABIT_NAMES } from "./easy.ts";

const trioSchema = z.tuple([z.number(), z.number(), z.number()]);

/** What the easy bot keeps. */
const routineSchema = z.object({
  habit: z.enum(HABIT_NAMES),
  /** The throw that the habit calls for next. */
  due: z.int().min(0).max(2),
  seen: z
    .string()
    .regex(/^[0-8]{1,2}$/)
    .optional(),
});

/** What the hard bot keeps. A figure missing from a list counts as zero. */
const studySchema = z.object({
  /** The latest rounds, a digit each. */
  rounds: z.string().regex(/^[0-8]*$/),
  /** The match that the latest round was in, and how often a match has opened with each throw. */
  match: z.int(),
  openings: trioSchema,
  /** For each forecaster, the logarithm of how far its weight has grown or shrunk. */
  trust: z.array(z.number()),
  /** For each hunch, fading counts of how many steps from it their throws, and the bot's, have landed. */
  theirSteps: z.array(trioSchema),
  mySteps: z.array(trioSchema),
  /** What its boldest bets would have gained lately, whether or not it made them. */
  form: z.number(),
  /** How many throws it can still afford to lose by betting. */
  bank: z.number(),
});

/** The normal bot keeps nothing. */
export const memorySchema = z.object({ routine: routineSchema.optional(), study: studySchema.optional() });

export type Study = z.infer<typeof studySchema>;
export type RpsMemory = z.infer<typeof memorySchema>;
