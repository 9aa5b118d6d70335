import type { Games } from "../../shared/games/registry.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { readSetup, type Setup } from "../../shared/room/create.ts";
import type { Resources } from "./resources.ts";

/** The checks of a setup that need nothing but the game's rules. */
export function checkSetup(request: Requests["room:create"], games: Games): Setup | Refusal {
  const game = games.get(request.game);
  if (game) return readSetup(request, game);
  return refuse("no_such_game", undefined, `Choose one of the games: ${[...games.keys()].join(", ")}.`);
}

/** The setup as this server will play it, or why it will not. */
export async function admit(
  setup: Setup,
  player: string,
  { suppliers, settings }: Resources,
): Promise<Setup | Refusal> {
  if (setup.public && !settings.public) return refuse("no_public_rooms");
  const supplier = suppliers.get(setup.game);
  if (setup.challenge && (setup.public || !supplier?.hasChallenges))
    return refuse("malformed", undefined, "A challenge is played in a private room of its own game.");
  return supplier ? supplier.admit(setup, player) : setup;
}
