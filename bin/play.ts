import { Argument, Command, Option } from "commander";
import { Failure } from "../shared/failure.ts";
import { BOT_LEVELS, LEVEL_LINES } from "../shared/games/levels.ts";
import { GAME_NAMES } from "../shared/games/names.ts";
import type { PlayFlags } from "./play-game.ts";
import { nameFlag, withScreen } from "./screen.ts";

const levels = Object.entries(LEVEL_LINES).map(
  ([game, lines]) =>
    `\nLevels in ${game}:\n${BOT_LEVELS.map((level) => `  ${level.padEnd(8)}${lines[level]}\n`).join("")}`,
);

const EXAMPLES = `${levels.join("")}
Examples:
  parlour play
  parlour play rps --bot hard
  parlour play hangman --solo --list animals
  parlour play hangman --solo --words spelling.csv
  parlour play rps --server http://localhost:3000 --friend`;

export function playCommand(): Command {
  return new Command("play")
    .description("play in the terminal: against the CPU with no server, or on one")
    .addArgument(new Argument("[game]", "without it, a menu").choices(GAME_NAMES))
    .addOption(new Option("--bot <level>", "how well the CPU plays; normal unless given").choices(BOT_LEVELS))
    .option("--solo", "classic Hangman: the CPU sets a word and you guess it")
    .addOption(new Option("--list <name>", "the Hangman word list; fruits unless given").conflicts("words"))
    .option("--words <file>", "play Hangman with a word list of your own")
    .option("--server <url>", "play on this server")
    .addOption(
      new Option("--friend", "with --server: print an invite link and wait").conflicts(["bot", "solo"]),
    )
    .addOption(nameFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (named: PlayFlags["game"], flags: PlayFlags) => {
      const needsWords = flags.solo || flags.list !== undefined || flags.words !== undefined;
      if (needsWords && named && named !== "hangman")
        throw new Failure("--solo, --list and --words are for Hangman.");
      if (flags.friend && flags.server === undefined) {
        throw new Failure(
          "--friend needs a server to meet on: run parlour serve, and add --server http://localhost:3000.",
        );
      }
      const { play } = await import("./play-game.ts");
      await withScreen((screen) => play(screen, { ...flags, game: needsWords ? "hangman" : named }));
    });
}
