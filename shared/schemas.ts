import { z } from "zod";
import type { Pair } from "./seat.ts";
import { isOverlong, isVisible, lengthOf, plainLine } from "./text.ts";

export const seatSchema = z.literal([0, 1]);
export const winnerSchema = z.literal([0, 1, "draw"]);
export const sealedSchema = z.object({ salt: z.string(), seal: z.string() });

/** One value for each seat. */
export function pairOf<T>(schema: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.tuple([schema, schema]);
}

/** A whole number in a range, refused in words that give the range. */
export function wholeNumber(min: number, max: number): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

/** Someone's text, made into a plain line of bounded length. A line with nothing to see is empty. */
export function lineOfText(maxLength: number): z.ZodType<string, string> {
  const error = `must be at most ${maxLength} characters`;
  return z
    .string()
    .refine((text) => !isOverlong(text, maxLength), { error, abort: true })
    .overwrite(plainLine)
    .overwrite((line) => (isVisible(line) ? line : ""))
    .refine((line) => lengthOf(line) <= maxLength, error);
}
