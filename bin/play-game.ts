import { connect, type NewRoom } from "../client/connection.ts";
import type { ListSource, Setup } from "../client/terminal/game.ts";
import { gameNamed } from "../client/terminal/games/registry.ts";
import { type Plan, showMenu } from "../client/terminal/menu.ts";
import { playOnline } from "../client/terminal/online.ts";
import { playRoom } from "../client/terminal/play-room.ts";
import type { Screen } from "../client/terminal/screen.ts";
import { accepted, fetchInfo, originOf, uploadList } from "../client/terminal/site.ts";
import { loadListFile, readListBytes, titleOf } from "../server/hangman/lists/list-files.ts";
import { shippedLists } from "../server/hangman/lists/shipped.ts";

export interface PlayFlags extends Omit<Plan, "game"> {
  game?: Plan["game"] | undefined;
  server?: string | undefined;
  name?: string | undefined;
}

/** The room that the player has asked for. */
interface ChosenRoom {
  /** The same for the same flags or answers, in every release, since a saved seat is found by it. */
  command: unknown;
  prepare(): Promise<NewRoom>;
}

/** Long enough to follow the CPU's moves one by one. */
const BOT_DELAY_MS = 600;
const OWN_LIST = "own";

export function play(screen: Screen, flags: PlayFlags): Promise<void> {
  return flags.server === undefined
    ? playLocally(screen, flags)
    : playOnServer(screen, flags, originOf(flags.server));
}

/** Plays the bot on a server inside this process. No seat is kept, since the room ends with the process. */
async function playLocally(screen: Screen, flags: PlayFlags): Promise<void> {
  const lists = new Map(shippedLists());
  const chosen = await chooseRoom(screen, flags, {
    isServer: false,
    lists: async () => [...lists].map(([name, { title, language }]) => ({ name, title, language })),
    async addList(file) {
      const own = await loadListFile(file);
      lists.set(OWN_LIST, own);
      return { list: OWN_LIST, reading: own.reading };
    },
  });
  if (!chosen) return;
  const newRoom = await chosen.prepare();
  const { startPrivateServer } = await import("../server/private-server.ts");
  const server = startPrivateServer(lists, process.stdout.isTTY ? BOT_DELAY_MS : 0);
  const connection = connect(server.url, { agent: server.agent });
  try {
    await playRoom(connection, screen, accepted(await connection.create(newRoom)).room, async () => []);
  } finally {
    connection.close();
    await server.close();
  }
}

async function playOnServer(screen: Screen, flags: PlayFlags, origin: string): Promise<void> {
  // Nobody should answer a menu only to hear that there is no server.
  if (!flags.game) await fetchInfo(origin);
  const chosen = await chooseRoom(screen, flags, {
    isServer: true,
    lists: async () => (await fetchInfo(origin)).lists,
    addList: (file) => uploadList(origin, titleOf(file), readListBytes(file)),
  });
  if (chosen) await playOnline(screen, origin, chosen.command, chosen.prepare);
}

/** Undefined if the player leaves the menu. */
async function chooseRoom(
  screen: Screen,
  flags: PlayFlags,
  source: ListSource,
): Promise<ChosenRoom | undefined> {
  const plan = flags.game
    ? { ...flags, game: flags.game }
    : await Promise.race([showMenu(screen, source, flags), screen.stopped]);
  if (!plan) return undefined;
  const { game, friend, bot = "normal", gameFlags } = plan;
  const { options, file, prepare }: Setup = gameNamed(game).setupFor?.(gameFlags) ?? { options: {} };
  const room = { game, name: flags.name, bot: friend ? undefined : bot, options };
  return {
    command: [room, file],
    prepare: async () => ({ ...room, options: { ...options, ...(await prepare?.(screen, source)) } }),
  };
}
