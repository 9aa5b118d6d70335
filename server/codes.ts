import { CODE_PATTERN, PASS_LENGTH } from "../shared/protocol/identifiers.ts";
import { Refusal } from "../shared/protocol/refusal.ts";
import { refuse } from "../shared/protocol/refusals.ts";
import type { Visitor } from "./http/visitors.ts";
import type { Asker, Quota } from "./quota.ts";
import { type Sign, signer } from "./secrets.ts";
import type { Records } from "./store/records.ts";

/** Whether the visitor has a place in whatever has this code. */
type HasPlace = (code: string, visitor: Visitor) => Promise<boolean>;

/** Permission to try one code. Its holder reports if the code was wrong. */
export interface Attempt {
  missed(): void;
}

/**
 * Keeps codes from being guessed. After too many wrong ones, an address is not told which are right.
 * That never stops whoever belongs there, or came by a link with the code's pass.
 */
export class CodeGuard {
  readonly #wrongCodes: Quota;
  readonly #sign: Sign;
  readonly #hasPlace: HasPlace;

  constructor(wrongCodes: Quota, records: Records, hasPlace: HasPlace) {
    this.#wrongCodes = wrongCodes;
    this.#sign = signer(records);
    this.#hasPlace = hasPlace;
  }

  async attempt(visitor: Visitor, code: string): Promise<Attempt | Refusal> {
    // Codes that are tried at the same moment all pass this check, so their misses may overdraw the quota.
    if (this.#wrongCodes.has(visitor)) return { missed: () => this.#wrongCodes.charge(visitor) };
    const { pass } = visitor;
    if (!CODE_PATTERN.test(code)) return refuse("too_many_wrong_codes");
    const isProved =
      (pass !== undefined && pass === (await this.passFor(code))) || (await this.#hasPlace(code, visitor));
    return isProved ? { missed() {} } : refuse("too_many_wrong_codes");
  }

  /** Tries a code with `find`, whose refusal counts as a wrong code. */
  async lookUp<Found>(
    visitor: Visitor,
    code: string,
    find: () => Promise<Found | Refusal>,
  ): Promise<Found | Refusal> {
    const attempt = await this.attempt(visitor, code);
    if (attempt instanceof Refusal) return attempt;
    const found = await find();
    if (found instanceof Refusal) attempt.missed();
    return found;
  }

  async passFor(code: string): Promise<string> {
    return (await this.#sign(code)).slice(0, PASS_LENGTH);
  }
}

/** Tries a code that has no pass, such as a pick-up code. Only a refusal is counted against the asker. */
export async function limitGuesses<Answer>(
  wrongCodes: Quota,
  asker: Asker,
  guess: () => Promise<Answer | Refusal>,
): Promise<Answer | Refusal> {
  if (!wrongCodes.take(asker)) return refuse("too_many_wrong_codes");
  const answer = await guess();
  if (!(answer instanceof Refusal)) wrongCodes.giveBack(asker);
  return answer;
}
