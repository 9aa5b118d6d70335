import type { Reading } from "../../shared/games/hangman/words/word-list.ts";
import type { Choice } from "./choose.ts";

/** What can be asked of the place where a room will be opened: a server, or this process. */
export interface Venue {
  isServer: boolean;
  lists(): Promise<(Choice & { language?: string | undefined })[]>;
  /** Fails unless there is such a list. A server has lists that it does not name, so it checks for itself. */
  checkList?(name: string): Promise<void>;
  /** Reads a file of the player's own, and gives the name to play it by. */
  addList(file: string): Promise<{ list: string; reading: Reading }>;
}
