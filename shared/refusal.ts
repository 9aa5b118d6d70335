import type { Reason } from "./reasons.ts";

export type ErrorCode =
  | "invalid"
  | "not_found"
  | "room_full"
  | "not_seated"
  | "stale_turn"
  | "not_allowed"
  | "rate_limited"
  | "unavailable";

/** The particulars of a reason, for a client that words it for itself. */
export type Params = Record<string, string | number>;

/** Why a request changed nothing. It is returned rather than thrown, and goes on the wire as it is. */
export class Refusal {
  readonly ok = false;
  readonly error: { code: ErrorCode; reason: Reason; message: string; params?: Params };

  constructor(code: ErrorCode, reason: Reason, message: string, params?: Params) {
    this.error = { code, reason, message, ...(params && { params }) };
  }
}
