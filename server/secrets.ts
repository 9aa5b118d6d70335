import { createHmac, hash, randomInt } from "node:crypto";
import { customAlphabet, nanoid } from "nanoid";
import { CODE_ALPHABET, CODE_LENGTH } from "../shared/protocol/identifiers.ts";
import type { Random } from "../shared/random.ts";
import { spellsRudeWord } from "./manners/rude-words.ts";
import type { Records } from "./store/records.ts";

const NEVER = Date.UTC(5000, 0);
const RANDOM_RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANDOM_RANGE) / RANDOM_RANGE;

const anyCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that can go on a classroom's screen. */
export function newRoomCode(): string {
  const code = anyCode();
  return spellsRudeWord(code) ? newRoomCode() : code;
}

/** A code as it was issued, though it was typed in small letters, or with spaces or dashes. */
export function readTypedCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

/** 132 bits of a secret's SHA-256: enough to know it again, and of no use in its place. */
export function digest(secret: string): string {
  return hash("sha256", secret, "base64url").slice(0, 22);
}

/** One of the server's own secrets, which all nodes share for good. The first node to need it makes it. */
export async function storedSecret(
  records: Records,
  collection: string,
  key: string,
  make: () => string,
): Promise<string> {
  const stored = await records.get(collection, key);
  if (stored !== null) return stored;
  await records.write([{ collection, key, text: make(), expiresAt: NEVER, expects: null }]);
  return storedSecret(records, collection, key, make);
}

export type Sign = (text: string) => Promise<string>;

/** Its secret is in the store, so a signature holds on every node and after a restart. */
export function signer(records: Records): Sign {
  let secret: string | undefined;
  return async (text) => {
    secret ??= await storedSecret(records, "server:secrets", "passes", () => nanoid(43));
    return createHmac("sha256", secret).update(text).digest("hex");
  };
}
