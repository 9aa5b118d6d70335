import type { GameName, MatchRoom } from "../../../shared/protocol/views.ts";
import type { Face } from "../session/game-ui.ts";
import { hangman } from "./hangman/hangman.ts";
import { rps } from "./rps/rps.ts";

const FACES: { [Game in GameName]: Face<MatchRoom<Game>> } = { rps, hangman };

/** Whether this page knows the game. A newer server may have others. */
export function isGame(name: string): name is GameName {
  return Object.hasOwn(FACES, name);
}

export const GAME_NAMES: GameName[] = Object.keys(FACES).filter(isGame);

/** The one that needs no explaining, for a room that is opened without a choice. */
export const FIRST_GAME: GameName = "rps";

export function faceOf(game: GameName): Face {
  return FACES[game];
}
