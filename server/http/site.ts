import type { Quotas } from "../limits.ts";
import type { Node } from "../rooms/node.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Settings } from "../settings.ts";
import type { Visitors } from "./visitors.ts";

/** What the routes work with. */
export interface Site {
  node: Node;
  rooms: Rooms;
  settings: Settings;
  quotas: Quotas;
  visitors: Visitors;
  networkUrl(): string | null;
}
