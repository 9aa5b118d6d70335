import type { GameName, MatchOptions } from "../../../shared/protocol/views.ts";
import type { Session } from "../session/session.ts";
import { prepare } from "./start/prepare.ts";

/** Offers these for the next match. With nobody to ask, they take effect at once. */
export async function propose(session: Session, game: GameName, options: MatchOptions): Promise<boolean> {
  const prepared = await prepare(session, game, options);
  if (!prepared || session.isSending("room:propose")) return false;
  return session.attempt(session.connection.propose(game, prepared));
}
