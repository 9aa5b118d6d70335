import type { CodeGuard } from "../codes.ts";
import type { Library } from "../hangman/lists/library.ts";
import type { Challenges } from "../hangman/series/challenges.ts";
import type { Quotas } from "../limits.ts";
import type { Resources } from "../rooms/resources.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Settings } from "../settings.ts";
import type { Visitors } from "./visitors.ts";

/** What the routes work with. */
export interface Site {
  resources: Resources;
  library: Library;
  challenges: Challenges;
  rooms: Rooms;
  settings: Settings;
  quotas: Quotas;
  codes: CodeGuard;
  visitors: Visitors;
  networkUrl(): string | null;
}
