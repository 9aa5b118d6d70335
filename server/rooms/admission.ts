import type { Games } from "../../shared/games/registry.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { Refusal } from "../../shared/refusal.ts";
import { readSetup, type Setup } from "../../shared/room/create.ts";
import type { Resources } from "./resources.ts";

export const NO_PUBLIC_ROOMS = new Refusal(
  "not_allowed",
  "no_public_rooms",
  "This server has no public rooms. Invite a friend instead.",
);
const MISPLACED_CHALLENGE = new Refusal(
  "invalid",
  "malformed",
  "A challenge is played in a private room of its own game.",
);

/** The checks of a setup that need nothing but the game's rules. */
export function checkSetup(request: Requests["room:create"], games: Games): Setup | Refusal {
  const game = games.get(request.game);
  if (game) return readSetup(request, game);
  return new Refusal("invalid", "no_such_game", `Choose one of the games: ${[...games.keys()].join(", ")}.`);
}

/** The setup as this server will play it, or why it will not. */
export async function admit(
  setup: Setup,
  player: string,
  { suppliers, settings }: Resources,
): Promise<Setup | Refusal> {
  if (setup.public && !settings.public) return NO_PUBLIC_ROOMS;
  const supplier = suppliers.get(setup.game);
  if (setup.challenge && (setup.public || !supplier?.hasChallenges)) return MISPLACED_CHALLENGE;
  return supplier ? supplier.admit(setup, player) : setup;
}
