import { Argument, Command, Option } from "commander";
import type { DeviceFlags } from "../client/terminal/device.ts";
import type { GameFlag, GameFlags } from "../client/terminal/game.ts";
import { GAME_NAMES, gameNamed } from "../client/terminal/games/registry.ts";
import { levelLine } from "../client/terminal/menu.ts";
import type { Screen } from "../client/terminal/screen.ts";
import { Failure } from "../shared/failure.ts";
import type { GameName } from "../shared/protocol/views.ts";
import { BOT_LEVELS } from "../shared/protocol/views.ts";
import type { PlayFlags } from "./play-game.ts";

const EXIT_MS = 250;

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
  const { modes = [], flags = [] } = gameNamed(game);
  return [...modes.map(({ name, meaning }) => ({ name, meaning, conflicts: ["friend"] })), ...flags];
}

/** A flag that belongs to one game chooses that game. */
function gameFor(named: GameName | undefined, flags: GameFlags): GameName | undefined {
  const flagged = GAME_NAMES.filter((game) => flagsOf(game).some(({ name }) => flags[name] !== undefined));
  const game = named ?? flagged[0];
  const other = flagged.find((each) => each !== game);
  if (!other) return game;
  const names = new Intl.ListFormat("en-GB").format(flagsOf(other).map(({ name }) => `--${name}`));
  throw new Failure(`${names} are for ${gameNamed(other).title}.`);
}

function helpText(): string {
  const levels = GAME_NAMES.flatMap((game) => [
    "",
    `Levels in ${game}:`,
    ...BOT_LEVELS.map((level) => `  ${levelLine(gameNamed(game).levels, level)}`),
  ]);
  const examples = GAME_NAMES.flatMap((game) =>
    gameNamed(game).examples.map((flags) => `  parlour play ${game} ${flags}`),
  );
  return [...levels, "", "Examples:", "  parlour play", ...examples].join("\n");
}

const JOIN_EXAMPLES = `
Examples:
  parlour join http://192.168.1.20:3000/r/K7QM3X --name Ada

If you are cut off, run the same command again to get your seat back.`;

export function joinCommand(): Command {
  return new Command("join")
    .description("take a seat in a room, from the terminal")
    .argument("<link>", "an invite, or the link to one of your rooms")
    .addOption(nameFlag())
    .option("--was <url>", "an address that the same server had when you last played there")
    .addHelpText("after", JOIN_EXAMPLES)
    .action(async (link: string, flags: { name?: string; was?: string }) => {
      const { join } = await import("../client/terminal/online.ts");
      await withScreen((screen) => join(screen, link, flags));
    });
}

const WATCH_EXAMPLES = `
Examples:
  parlour watch http://192.168.1.20:3000/r/K7QM3X`;

export function watchCommand(): Command {
  return new Command("watch")
    .description("watch a room, from the terminal")
    .argument("<link>", "any link to the room")
    .addHelpText("after", WATCH_EXAMPLES)
    .action(async (link: string) => {
      const { watch } = await import("../client/terminal/online.ts");
      await withScreen((screen) => watch(screen, link));
    });
}

const DEVICE_EXAMPLES = `
Examples:
  parlour device K7QM3-XW2PA --server http://192.168.1.20:3000
  parlour device --link --server http://192.168.1.20:3000

In a browser, "Your devices" shows a code.`;

export function deviceCommand(): Command {
  return new Command("device")
    .description("be the same player here as on your other devices, and list your rooms")
    .argument("[code]", "a code from your other device, its link, or your spare key")
    .option("--server <url>", "the server, unless you give a link")
    .addOption(new Option("--link", "print a code for another device").conflicts("forget"))
    .option("--forget", "stop being that player here")
    .addHelpText("after", DEVICE_EXAMPLES)
    .action(async (code: string | undefined, flags: DeviceFlags) => {
      if (code && (flags.link || flags.forget)) throw new Failure("--link and --forget take no code.");
      const { device } = await import("../client/terminal/device.ts");
      await withScreen((screen) => device(screen, code, flags));
    });
}

/** Runs a command in the terminal, and gives the terminal back however the command ends. */
async function withScreen(run: (screen: Screen) => Promise<void>): Promise<void> {
  const { Screen } = await import("../client/terminal/screen.ts");
  const screen = new Screen();
  try {
    await run(screen);
  } finally {
    screen.stop();
    // A server that accepts a connection and never answers would keep the process alive.
    process.stdout.write("", () => setTimeout(() => process.exit(), EXIT_MS).unref());
  }
}

function nameFlag(): Option {
  return new Option("--name <name>", "what other people see you called");
}
