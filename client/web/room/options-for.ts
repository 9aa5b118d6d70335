import type { GameName, MatchOptions } from "../../../shared/protocol/views.ts";
import type { Session } from "../session/session.ts";
import { setupOf } from "./start/setups.ts";

/** A game's options as these two last played it, over the player's usual ones, which fill in what views keep private. */
export function optionsFor(session: Session, game: GameName): MatchOptions {
  return { ...setupOf(game).options, ...session.lastOptions.get(game) };
}
