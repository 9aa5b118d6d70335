import { signal } from "@preact/signals";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { gameUi } from "../../session/game-ui.ts";
import { serverInfo } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";

/** How the player wants their next room of a game. */
interface Setup {
  options: MatchOptions;
  isPublic: boolean;
}

const changes = signal<Partial<Record<GameName, Partial<Setup>>>>({});

export function canBePublic(game: GameName, options: MatchOptions): boolean {
  return serverInfo.value?.publicRooms === true && gameUi(game).canBePublic?.(options) !== false;
}

export function setupOf(game: GameName): Setup {
  const changed = changes.value[game];
  const options = { ...gameUi(game).defaults?.(), ...changed?.options };
  return { options, isPublic: changed?.isPublic === true && canBePublic(game, options) };
}

export function changeSetup(game: GameName, change: Partial<Setup>): void {
  changes.value = { ...changes.value, [game]: { ...changes.value[game], ...change } };
}

/** A game's options as these two last played it, over the player's usual ones, which fill in what views keep private. */
export function optionsFor(session: Session, game: GameName): MatchOptions {
  return { ...setupOf(game).options, ...session.lastOptions.get(game) };
}
