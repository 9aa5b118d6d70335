import type { CodeGuard } from "../codes.ts";
import type { Deletions } from "../hangman/series/deletions.ts";
import type { HangmanService } from "../hangman/service.ts";
import type { Quotas } from "../limits.ts";
import type { Devices } from "../players/devices.ts";
import type { Notices } from "../players/notices.ts";
import type { Players } from "../players/players.ts";
import type { Resources } from "../rooms/resources.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Settings } from "../settings.ts";
import type { Visitors } from "./visitors.ts";

/** What the routes work with. */
export interface Site extends HangmanService {
  resources: Resources;
  players: Players;
  devices: Devices;
  /** Undefined with `--no-push`. */
  notices: Notices | undefined;
  deletions: Deletions;
  rooms: Rooms;
  settings: Settings;
  quotas: Quotas;
  codes: CodeGuard;
  visitors: Visitors;
  networkUrl(): string | null;
}
