import { resolve } from "node:path";
import type { NewRoom } from "../client/connection.ts";
import { type Plan, showMenu } from "../client/terminal/menu.ts";
import { playOffline } from "../client/terminal/offline.ts";
import { playOnline } from "../client/terminal/online.ts";
import { summaryLines } from "../client/terminal/reading-lines.ts";
import type { Screen } from "../client/terminal/screen.ts";
import { fetchInfo, uploadList, withScheme } from "../client/terminal/site.ts";
import { packagePath } from "../server/package.ts";
import { loadListFile, loadListFiles, readListBytes, titleOf } from "../server/words/list-files.ts";
import { Failure } from "../shared/failure.ts";

export interface PlayFlags extends Omit<Plan, "game"> {
  game?: Plan["game"] | undefined;
  words?: string;
  server?: string;
  name?: string;
}

/** Long enough to follow the CPU's guesses one by one. */
const BOT_DELAY_MS = 600;
const SKIPPED_SHOWN = 5;
const OWN_LIST = "own";

export function play(screen: Screen, flags: PlayFlags): Promise<void> {
  return flags.server === undefined
    ? playHere(screen, flags)
    : playThere(screen, flags, originOf(flags.server));
}

async function playHere(screen: Screen, flags: PlayFlags): Promise<void> {
  const lists = loadListFiles([packagePath("data")]);
  if (flags.list !== undefined && !lists.has(flags.list)) {
    throw new Failure(`There is no such list: choose from ${[...lists.keys()].join(", ")}.`);
  }
  const plan = await planOf(screen, flags, async () =>
    [...lists].map(([name, { title }]) => ({ name, title })),
  );
  if (!plan) return;
  if (flags.words !== undefined) {
    const own = loadListFile(flags.words);
    screen.say(...summaryLines(own.reading, SKIPPED_SHOWN));
    lists.set(OWN_LIST, own);
    plan.list = OWN_LIST;
  }
  const { startPrivateServer } = await import("../server/private-server.ts");
  const server = startPrivateServer(lists, process.stdout.isTTY ? BOT_DELAY_MS : 0);
  try {
    await playOffline(screen, server, roomFor(plan, flags.name));
  } finally {
    await server.close();
  }
}

async function playThere(screen: Screen, flags: PlayFlags, origin: string): Promise<void> {
  const { words, name } = flags;
  const plan = await planOf(screen, flags, async () => (await fetchInfo(origin)).lists);
  if (!plan) return;
  await playOnline(screen, origin, [roomFor(plan, name), words && resolve(words)], async () => {
    if (words === undefined) return roomFor(plan, name);
    const { reading, list } = await uploadList(origin, titleOf(words), readListBytes(words));
    screen.say(...summaryLines(reading, SKIPPED_SHOWN));
    return roomFor({ ...plan, list }, name);
  });
}

/** What to play, or undefined if the player leaves the menu. */
async function planOf(
  screen: Screen,
  flags: PlayFlags,
  lists: () => Promise<{ name: string; title: string }[]>,
): Promise<Plan | undefined> {
  if (flags.game) return { ...flags, game: flags.game };
  return Promise.race([showMenu(screen, flags, await lists()), screen.stopped.then(() => undefined)]);
}

function roomFor({ game, friend, bot = "normal", solo, list }: Plan, name: string | undefined): NewRoom {
  return { game, name, bot: friend ? undefined : bot, options: { solo, list } };
}

function originOf(address: string): string {
  const url = withScheme(address);
  if (/^https?:/i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Failure("--server needs an address such as http://localhost:3000.");
}
