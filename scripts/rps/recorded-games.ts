import { readFileSync } from "node:fs";
import type { Sign } from "../../shared/games/rps/bot/signs.ts";
import type { Pair } from "../../shared/seat.ts";

/** Each round's two throws. */
export type RecordedGame = Pair<Sign>[];

/** Reads one game a line: two strings of r, p and s of equal length, one for each player. */
export function readGames(file: string): RecordedGame[] {
  const games = readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      if (line.trim() === "") return [];
      const [, first, second] = /^([rps]+)\s+([rps]+)$/.exec(line.trim().toLowerCase()) ?? [];
      if (!first || first.length !== second?.length) {
        throw new Error(`Line ${index + 1} of ${file} is not two strings of r, p and s of equal length.`);
      }
      return [
        [...first].map(
          (letter, round): Pair<Sign> => ["rps".indexOf(letter), "rps".indexOf(second.charAt(round))],
        ),
      ];
    });
  if (games.length === 0) throw new Error(`${file} holds no games.`);
  return games;
}

/** The game as each of its players saw it, with their own throws first. */
export function bothSides(game: RecordedGame): RecordedGame[] {
  return [game, game.map(([first, second]) => [second, first])];
}
