import type { GameName } from "../../../shared/protocol/views.ts";
import { linkOrigin } from "../app/server.ts";

/** A link that gives whoever opens it a game of their own against the CPU. */
export function startLink(game: GameName): string {
  return `${linkOrigin().origin}/?play=${game}`;
}
