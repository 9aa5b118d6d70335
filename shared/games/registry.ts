import type { Game, Games } from "../room/game.ts";
import { hangman } from "./hangman/game.ts";
import { rps } from "./rps/game.ts";

/** Every game that ships, by the name that `room:create` takes. */
export const GAMES: Games = new Map<string, Game>([
  ["rps", rps],
  ["hangman", hangman],
]);
