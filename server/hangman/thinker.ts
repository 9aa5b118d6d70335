// The hard guesser's thread. Its `workerData` is a dictionary.
import { constants, setPriority } from "node:os";
import { workerData } from "piscina";
import type { Sight } from "../../shared/games/hangman/bot/board.ts";
import { type Thought, thinkKeenly } from "../../shared/games/hangman/bot/guesser.ts";

// People come first when the cores are busy. Only Linux gives each thread a priority of its own.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

export function think(sight: Sight): Thought {
  return thinkKeenly(sight, workerData);
}
