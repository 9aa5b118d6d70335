import type { GameName, MatchRoom } from "../../../shared/protocol/views.ts";
import type { Face } from "./face.ts";
import { hangman } from "./hangman/face.ts";
import { rps } from "./rps/face.ts";

const FACES: { [Game in GameName]: Face<MatchRoom<Game>> } = { rps, hangman };

export function faceOf(game: GameName): Face {
  return FACES[game];
}
