import { z } from "zod";

export const memorySchema = z.object({
  /** Decides the order in which the list's words are set. */
  secret: z.string(),
  wordsSet: z.int().nonnegative(),
});

export type HangmanMemory = z.infer<typeof memorySchema>;
