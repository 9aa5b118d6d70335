import { z } from "zod";
import { pairOf, sealedSchema, seatSchema, wholeNumber, winnerSchema } from "../../schemas.ts";
import { THROWS } from "./throws.ts";

const throwSchema = z.enum(THROWS, "must be rock, paper or scissors");

const roundSchema = z.object({
  turn: z.int(),
  throws: pairOf(throwSchema),
  winner: winnerSchema,
  salt: z.string().optional(),
  /** The seat that ran out of time. It threw nothing, and is entered with the losing throw. */
  missed: seatSchema.optional(),
});

export const schemas = {
  options: z.object({ target: wholeNumber(1, 99).default(5) }),
  move: z.object({ throw: throwSchema }),
  state: z.object({
    target: z.int(),
    score: pairOf(z.int()),
    throws: pairOf(throwSchema.nullable()),
    sealed: sealedSchema.optional(),
    replayed: z.literal(true).optional(),
    last: roundSchema.nullable(),
  }),
};

export type RpsOptions = z.infer<typeof schemas.options>;
export type RpsMove = z.infer<typeof schemas.move>;
export type RpsState = z.infer<typeof schemas.state>;
export type RpsRound = z.infer<typeof roundSchema>;
