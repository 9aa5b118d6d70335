import type { z } from "zod";

/** Stored text as a checked value, or undefined. It never throws, since a parser's error would quote the text. */
export function fromJson<T>(schema: z.ZodType<T>, text: string | null | undefined): T | undefined {
  if (!text) return undefined;
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
