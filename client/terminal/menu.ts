import type { GameName } from "../../shared/protocol/views.ts";
import { BOT_LEVELS, type BotLevel } from "../../shared/protocol/views.ts";
import { type Choice, choose } from "./choose.ts";
import type { GameFlags, LevelLines, ListSource } from "./game.ts";
import { GAME_NAMES, gameNamed } from "./games/registry.ts";
import type { Screen } from "./screen.ts";

/** What to play. The menu asks for whatever the flags have left open. */
export interface Plan {
  game: GameName;
  friend?: boolean | undefined;
  bot?: BotLevel | undefined;
  gameFlags: GameFlags;
}

type MenuItem = Choice & { game: GameName; levels: LevelLines; gameFlags: GameFlags };

const GAMES = GAME_NAMES.map((game): MenuItem => {
  const { title, levels } = gameNamed(game);
  return { name: game, title, game, levels, gameFlags: {} };
});

const MODES = GAME_NAMES.flatMap((game) =>
  (gameNamed(game).modes ?? []).map(
    (mode): MenuItem => ({ ...mode, game, gameFlags: { [mode.name]: true } }),
  ),
);

export async function showMenu(
  screen: Screen,
  source: ListSource,
  { friend, bot }: Pick<Plan, "friend" | "bot">,
): Promise<Plan> {
  const items = friend ? GAMES : [...GAMES, ...MODES];
  const { game, levels, gameFlags } = await choose(screen, "What would you like to play?", items);
  return {
    game,
    friend,
    bot: friend ? undefined : (bot ?? (await askForLevel(screen, levels))),
    gameFlags: { ...gameFlags, ...(await gameNamed(game).askFlags?.(screen, source)) },
  };
}

export function levelLine(levels: LevelLines, level: BotLevel): string {
  return level.padEnd(8) + levels[level];
}

async function askForLevel(screen: Screen, levels: LevelLines): Promise<BotLevel> {
  const choices = BOT_LEVELS.map((name) => ({ name, title: levelLine(levels, name) }));
  return (await choose(screen, "How good should the CPU be?", choices, "normal")).name;
}
