import type { Game } from "./game.ts";
import { hangman } from "./hangman/game.ts";
import { rps } from "./rps/game.ts";

export type Games = ReadonlyMap<string, Game>;

/** Every game that ships, by the name that `room:create` takes. */
export const GAMES: Games = new Map<string, Game>([
  ["rps", rps],
  ["hangman", hangman],
]);

/** The game of a room or a setup that has been checked. */
export function gameOf({ game }: { game: string }, games: Games): Game {
  const found = games.get(game);
  if (!found) throw new Error("There is no such game.");
  return found;
}
