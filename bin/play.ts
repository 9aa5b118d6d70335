import { Argument, Command, Option } from "commander";
import type { GameFlag, GameFlags } from "../client/terminal/games/face.ts";
import { faceOf, GAME_NAMES } from "../client/terminal/games/registry.ts";
import { levelLine } from "../client/terminal/menu.ts";
import { Failure } from "../shared/failure.ts";
import { BOT_LEVELS } from "../shared/games/levels.ts";
import type { GameName } from "../shared/protocol/views.ts";
import type { PlayFlags } from "./play-game.ts";
import { nameFlag, withScreen } from "./screen.ts";

export function playCommand(): Command {
  const command = new Command("play")
    .description("play in the terminal: against the CPU with no server, or on one")
    .addArgument(new Argument("[game]", "without it, a menu").choices(GAME_NAMES))
    .addOption(
      new Option("--bot <level>", "how well the CPU plays; normal unless given").choices(BOT_LEVELS),
    );
  for (const { name, value, meaning, conflicts = [] } of GAME_NAMES.flatMap(flagsOf))
    command.addOption(new Option(value ? `--${name} <${value}>` : `--${name}`, meaning).conflicts(conflicts));
  return command
    .option("--server <url>", "play on this server")
    .addOption(new Option("--friend", "with --server: print an invite link and wait").conflicts("bot"))
    .addOption(nameFlag())
    .addHelpText("after", helpText())
    .action(async (named: GameName | undefined, flags: Omit<PlayFlags, "gameFlags"> & GameFlags) => {
      const game = gameFor(named, flags);
      if (flags.friend && flags.server === undefined) {
        throw new Failure(
          "--friend needs a server to meet on: run parlour serve, and add --server http://localhost:3000.",
        );
      }
      const { play } = await import("./play-game.ts");
      await withScreen((screen) => play(screen, { ...flags, game, gameFlags: flags }));
    });
}

function flagsOf(game: GameName): GameFlag[] {
  const { modes = [], flags = [] } = faceOf(game);
  return [...modes.map(({ name, meaning }) => ({ name, meaning, conflicts: ["friend"] })), ...flags];
}

/** A game's own flag is as good as its name. */
function gameFor(named: GameName | undefined, flags: GameFlags): GameName | undefined {
  const flagged = GAME_NAMES.filter((game) => flagsOf(game).some(({ name }) => flags[name] !== undefined));
  const game = named ?? flagged[0];
  const other = flagged.find((each) => each !== game);
  if (!other) return game;
  const names = new Intl.ListFormat("en-GB").format(flagsOf(other).map(({ name }) => `--${name}`));
  throw new Failure(`${names} are for ${faceOf(other).title}.`);
}

function helpText(): string {
  const levels = GAME_NAMES.flatMap((game) => [
    "",
    `Levels in ${game}:`,
    ...BOT_LEVELS.map((level) => `  ${levelLine(faceOf(game).levels, level)}`),
  ]);
  const examples = GAME_NAMES.flatMap((game) =>
    faceOf(game).examples.map((flags) => `  parlour play ${game} ${flags}`),
  );
  return [...levels, "", "Examples:", "  parlour play", ...examples].join("\n");
}
