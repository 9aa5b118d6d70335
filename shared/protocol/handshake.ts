import { Refusal } from "../refusal.ts";

// A refused handshake can carry only a message, so clients know these two by theirs.

export const FOREIGN_PAGE = new Refusal("not_allowed", "foreign_page", "Connect from Parlour's own page.");

export const TOO_MANY_CONNECTIONS = new Refusal(
  "rate_limited",
  "too_many_connections",
  "There are too many connections from your network. Try again soon.",
);
