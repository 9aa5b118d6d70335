import { hash, randomInt } from "node:crypto";
import { customAlphabet } from "nanoid";
import { CODE_ALPHABET, CODE_LENGTH } from "../shared/protocol/identifiers.ts";
import type { Random } from "../shared/random.ts";
import { spellsRudeWord } from "./manners/rude-words.ts";

const RANDOM_RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANDOM_RANGE) / RANDOM_RANGE;

const anyCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that can go on a classroom's screen. */
export function newRoomCode(): string {
  const code = anyCode();
  return spellsRudeWord(code) ? newRoomCode() : code;
}

/** 132 bits of a secret's SHA-256: enough to know it again, and of no use in its place. */
export function digest(secret: string): string {
  return hash("sha256", secret, "base64url").slice(0, 22);
}
