import type { z } from "zod";
import { Refusal } from "./refusal.ts";

/** The checked value, or a refusal that names the field at fault and never quotes its value. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, subject: string): T | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = issue?.path.length ? `"${issue.path.join(".")}"` : "it";
  const fault = issue?.message.startsWith("must") ? issue.message : "is missing or not valid";
  return new Refusal("invalid", `Check the ${subject}: ${field} ${fault}.`);
}
