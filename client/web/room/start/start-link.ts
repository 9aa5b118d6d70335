import type { GameName } from "../../../../shared/protocol/views.ts";
import { linkOrigin } from "../../session/server.ts";

/** The address that gives whoever opens it a game of their own against the CPU. */
export function startPath(game: GameName): string {
  return `/?play=${game}`;
}

/** The same, for other people. */
export function startLink(game: GameName): string {
  return linkOrigin().origin + startPath(game);
}
