import { z } from "zod";

export const memorySchema = z.object({ used: z.array(z.string()) });

export type HangmanMemory = z.infer<typeof memorySchema>;
