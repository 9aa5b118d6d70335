import { signal } from "@preact/signals";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { faceOf } from "../../games/registry.ts";
import { serverInfo } from "../../session/server.ts";

/** How the player wants their next room of a game. */
interface Setup {
  options: MatchOptions;
  isPublic: boolean;
}

const changes = signal<Partial<Record<GameName, Partial<Setup>>>>({});

export function canBePublic(game: GameName, options: MatchOptions): boolean {
  return serverInfo.value?.publicRooms === true && faceOf(game).canBePublic?.(options) !== false;
}

export function setupOf(game: GameName): Setup {
  const changed = changes.value[game];
  const options = { ...faceOf(game).defaults?.(), ...changed?.options };
  return { options, isPublic: changed?.isPublic === true && canBePublic(game, options) };
}

export function changeSetup(game: GameName, change: Partial<Setup>): void {
  changes.value = { ...changes.value, [game]: { ...changes.value[game], ...change } };
}
