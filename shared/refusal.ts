export type ErrorCode =
  | "invalid"
  | "not_found"
  | "room_full"
  | "not_seated"
  | "stale_turn"
  | "not_allowed"
  | "rate_limited"
  | "unavailable";

/** Why a request changed nothing. It is returned rather than thrown, and goes on the wire as it is. */
export class Refusal {
  readonly ok = false;
  readonly error: { code: ErrorCode; message: string };

  constructor(code: ErrorCode, message: string) {
    this.error = { code, message };
  }
}
