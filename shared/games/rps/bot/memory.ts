import { z } from "zod";

export const memorySchema = z.object({});

export type RpsMemory = z.infer<typeof memorySchema>;
