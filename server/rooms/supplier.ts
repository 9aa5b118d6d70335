import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { readSetup, type Setup } from "../../shared/room/create.ts";
import type { BotTurn, Games, GameTypes } from "../../shared/room/game.ts";
import type { Room } from "../../shared/room/room.ts";
import type { Resources } from "./resources.ts";

/** The part of a game that is not pure. A game that needs nothing from outside has no supplier. */
export interface Supplier<T extends GameTypes = GameTypes> {
  /** Names what the setup is for, if a player may have only one room for that. Asking again leads back to it. */
  purposeOf?(setup: Setup<T["options"]>): string | undefined;
  /** The alias of that room, which may be one that another player opened, or why it is shut to this one. */
  aliasFor?(setup: Setup<T["options"]>, player: string): Promise<string | Refusal | undefined>;
  /** Whether the player has begun on that purpose, though its room has gone. */
  hasBegun?(setup: Setup<T["options"]>, player: string): Promise<boolean>;
  /** The setup as it will be played, or why it cannot be had. */
  admit(setup: Setup<T["options"]>, player: string): Promise<Setup<T["options"]> | Refusal>;
  /** Stores what an admitted room needs. It comes after the limits on rooms, and may be repeated. */
  prepare?(setup: Setup<T["options"]>, player: string): Promise<Refusal | undefined>;
  supply(options: T["options"]): Promise<T["supplies"]>;
  /** The room brought into line with supplies that have changed under it, or undefined if it is in line. */
  revise?(room: Room, options: T["options"], supplies: T["supplies"]): Room | undefined;
  /** The move that the bot would choose, worked out off the main thread. Undefined if it is quick to choose. */
  think?(turn: BotTurn<T>): Promise<T["move"] | undefined>;
}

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
  return suppliers.get(setup.game)?.admit(setup, player) ?? setup;
}
