import { type GameName, hasMatch, type MatchRoom, type RoomView } from "../../../shared/protocol/views.ts";
import type { Face } from "./face.ts";
import { hangman } from "./hangman/face.ts";
import { rps } from "./rps/face.ts";

const FACES: { [Game in GameName]: Face<MatchRoom<Game>> } = { rps, hangman };

/** Whether this release knows the game. A newer server may have others. */
export function isGame(name: string): name is GameName {
  return Object.hasOwn(FACES, name);
}

export const GAME_NAMES: GameName[] = Object.keys(FACES).filter(isGame);

/** Whether the room's match has no rematch, and no other to follow it. */
export function isOneTry(room: RoomView): boolean {
  return hasMatch(room) && faceOf(room.game).oneTry?.(room) !== undefined;
}

export function faceOf(game: GameName): Face {
  return FACES[game];
}
