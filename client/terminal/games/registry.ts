import { type GameName, hasMatch, type MatchRoom, type RoomView } from "../../../shared/protocol/views.ts";
import type { TerminalGame } from "../game.ts";
import { hangman } from "./hangman/game.ts";
import { rps } from "./rps/game.ts";

const GAMES: { [Game in GameName]: TerminalGame<MatchRoom<Game>> } = { rps, hangman };

/** Whether this release knows the game. A newer server may have others. */
export function isGame(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

export const GAME_NAMES: GameName[] = Object.keys(GAMES).filter(isGame);

/** Whether the room's match has no rematch, and no other to follow it. */
export function isOneTry(room: RoomView): boolean {
  return hasMatch(room) && gameNamed(room.game).oneTry?.(room) !== undefined;
}

export function gameNamed(game: GameName): TerminalGame {
  return GAMES[game];
}
