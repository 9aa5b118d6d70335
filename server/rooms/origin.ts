import { digest } from "../secrets.ts";

/** Names the room that a player opened with a command's id, or for a purpose, so that it can be found again. */
export function originOf(player: string, cause: string | { purpose: string }): string {
  return digest(JSON.stringify([player, cause]));
}
