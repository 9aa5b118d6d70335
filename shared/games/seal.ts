import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { randomHex } from "../random.ts";
import type { GameContext } from "../room/game.ts";
import type { Seat } from "../seat.ts";

/** The proof that a secret was chosen already. It gives nothing away until the salt is revealed. */
export function sealOf(salt: string, secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${secret}`)));
}

/** A fresh salt and seal for a secret, if it is the bot's. */
export function sealIfBot(
  secret: string,
  seat: Seat,
  { botSeat, random }: GameContext,
): { salt: string; seal: string } | undefined {
  if (seat !== botSeat) return undefined;
  const salt = randomHex(random);
  return { salt, seal: sealOf(salt, secret) };
}
