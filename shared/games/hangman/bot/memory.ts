import { z } from "zod";

export const memorySchema = z.object({
  /** Decides the order in which the list's words are set. */
  secret: z.string().optional(),
  wordsSet: z.int().nonnegative().optional(),
});

export type HangmanMemory = z.infer<typeof memorySchema>;
