import { z } from "zod";
import { randomHex } from "../random.ts";
import type { Seat } from "../seat.ts";
import type { Table } from "./game.ts";
import { sealOf } from "./seal.ts";

export const sealedSchema = z.object({ salt: z.string(), seal: z.string() });

/** A fresh salt and seal for a secret, if it is the bot's. */
export function sealIfBot(
  secret: string,
  seat: Seat,
  table: Table,
): z.infer<typeof sealedSchema> | undefined {
  if (seat !== table.botSeat) return undefined;
  const salt = randomHex(table.random);
  return { salt, seal: sealOf(salt, secret) };
}
