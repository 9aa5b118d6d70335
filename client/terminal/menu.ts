import { BOT_LEVELS, type BotLevel, describeLevel } from "../../shared/games/levels.ts";
import { GAME_NAMES } from "../../shared/games/names.ts";
import type { GameName } from "../../shared/protocol/views.ts";
import { DEFAULT_LIST } from "../../shared/words/word-list.ts";
import { faceOf } from "./games/registry.ts";
import type { Screen } from "./screen.ts";
import { toned } from "./text.ts";

/** What to play. The menu asks for whatever the flags have left open. */
export interface Plan {
  game: GameName;
  friend?: boolean | undefined;
  solo?: boolean | undefined;
  bot?: BotLevel | undefined;
  list?: string | undefined;
}

interface Choice {
  /** It can be typed in place of the number. */
  name: string;
  title: string;
}

const GAMES: (Choice & Plan)[] = [
  ...GAME_NAMES.map((game) => ({ name: game, title: faceOf(game).title, game })),
  { name: "solo", title: "Hangman, solo: just guess the CPU's word", game: "hangman", solo: true },
];

export async function showMenu(screen: Screen, flags: Omit<Plan, "game">, lists: Choice[]): Promise<Plan> {
  const games = GAMES.filter(({ solo }) => !(solo && flags.friend));
  const { game, solo } = await choose(screen, "What would you like to play?", games, "rps");
  const plan = { ...flags, game, solo };
  if (!plan.friend && !plan.bot) {
    const levels = BOT_LEVELS.map((name) => ({
      name,
      title: `${name.padEnd(8)}${describeLevel(game, name, solo)}`,
    }));
    plan.bot = (await choose(screen, "How good should the CPU be?", levels, "normal")).name;
  }
  if (game === "hangman") plan.list = (await choose(screen, "Which words?", lists, DEFAULT_LIST)).name;
  return plan;
}

async function choose<Each extends Choice>(
  screen: Screen,
  heading: string,
  choices: Each[],
  usual: string,
): Promise<Each> {
  screen.say(toned("strong", heading), ...choices.map(({ title }, index) => `  ${index + 1}. ${title}`));
  const usualNumber = String(choices.findIndex(({ name }) => name === usual) + 1);
  for (;;) {
    const line = await screen.ask({ text: `Choose 1-${choices.length}, or q to quit [${usualNumber}]: ` });
    const answer = line?.trim().toLowerCase() || usualNumber;
    if (/^(q|\/?quit)$/.test(answer)) screen.stop();
    const choice = choices.find(({ name, title }, index) =>
      [String(index + 1), name.toLowerCase(), title.toLowerCase()].includes(answer),
    );
    if (choice) {
      screen.say("");
      return choice;
    }
  }
}
