import type { Reason } from "./refusals.ts";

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

export type RefusalTable = Record<string, [code: ErrorCode, english: string]>;

/** The rows of the table in refusals.ts that a client gives itself. They are apart so that the page loads no others. */
export const CONNECTION_REFUSALS = {
  unreachable: ["unavailable", "The server cannot be reached just now."],
  closed: ["unavailable", "The connection was closed before the server answered."],
  room_changed: ["unavailable", "The room changed just then. Ask again."],
  too_many_connections: ["rate_limited", "There are too many connections from your network. Try again soon."],
  foreign_page: ["not_allowed", "Use Parlour from its own page."],
  message_too_long: ["invalid", "That is far too long to send."],
} satisfies RefusalTable;

export function refuseConnection(reason: keyof typeof CONNECTION_REFUSALS): Refusal {
  const [code, message] = CONNECTION_REFUSALS[reason];
  return new Refusal(code, reason, message);
}
