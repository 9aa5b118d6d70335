import type { z } from "zod";
import type { Refusal } from "./refusal.ts";
import { refuse } from "./refusals.ts";

/** The checked value, or a refusal that names the field at fault and never quotes its value. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, subject: string): T | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = issue?.path.join(".") ?? "";
  const fault = issue?.message.startsWith("must") ? issue.message : "is missing or not valid";
  const message = `Check the ${subject}: ${field ? `"${field}"` : "it"} ${fault}.`;
  return refuse("bad_field", { field }, message);
}
