import type { GameName } from "../protocol/views.ts";
import { LEVEL_LINES } from "./levels.ts";

/** Whether this release's clients know the game. A newer server may have others. */
export function isGame(name: string): name is GameName {
  return Object.hasOwn(LEVEL_LINES, name);
}

/** The games, for code that must not load their rules. */
export const GAME_NAMES: GameName[] = Object.keys(LEVEL_LINES).filter(isGame);
