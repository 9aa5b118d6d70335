import iconv from "iconv-lite";
import { z } from "zod";
import {
  type Choices,
  MAX_SEPARATOR_LENGTH,
  SEPARATORS,
} from "../../../shared/games/hangman/words/reading.ts";
import { LANGUAGES } from "../../../shared/languages.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { parse } from "../../../shared/protocol/requests.ts";

const number = (pattern: RegExp, rule: string): z.ZodType<number> =>
  z.string().regex(pattern, rule).transform(Number);

const lines = z
  .string()
  .regex(/^\d{1,7}(,\d{1,7}){0,1999}$/, "must be line numbers with commas between")
  .transform((text) => text.split(",").map(Number));

const schema = z
  .object({
    wordColumn: z
      .string()
      .regex(/^([1-9]\d{0,3}|all)$/, "must be a number from 1, or all")
      .transform((text) => (text === "all" ? text : Number(text))),
    hintColumn: number(/^\d{1,4}$/, "must be a number from 1, or 0 for none"),
    header: z.union([z.boolean(), z.literal("").transform(() => true), z.stringbool()]),
    separator: z
      .string()
      .min(1, "must not be empty")
      .max(MAX_SEPARATOR_LENGTH, `must be at most ${MAX_SEPARATOR_LENGTH} characters`)
      .transform((text) => SEPARATORS.get(text) ?? text),
    language: z.enum(LANGUAGES, `must be one of ${LANGUAGES.join(", ")}`),
    keep: lines,
    leaveOut: lines,
    encoding: z.string().max(40).refine(iconv.encodingExists, "must be a name such as utf-8 or windows-1252"),
    title: z.string().catch(""),
    sheet: number(/^[1-9]\d{0,3}$/, "must be a number from 1"),
  })
  .partial()
  .refine(({ wordColumn, hintColumn }) => !wordColumn || wordColumn !== hintColumn, {
    path: ["hintColumn"],
    message: "must not be the words' column",
  });

/** How a query or a command line asks for a file to be read. */
export function parseChoices(input: unknown): Choices | Refusal {
  return parse(schema, input, "choices for reading");
}
