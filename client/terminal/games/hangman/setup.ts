import { resolve } from "node:path";
import { DEFAULT_LIST } from "../../../../shared/words/word-list.ts";
import { isString } from "../../../shapes.ts";
import { choose } from "../../choose.ts";
import { summaryLines } from "../../reading-lines.ts";
import type { Screen } from "../../screen.ts";
import type { Venue } from "../../venue.ts";
import type { GameFlag, GameFlags, Setup } from "../face.ts";

const SKIPPED_SHOWN = 5;

export const FLAGS: GameFlag[] = [
  {
    name: "list",
    value: "name",
    meaning: `the Hangman word list; ${DEFAULT_LIST} unless given`,
    conflicts: ["words"],
  },
  { name: "words", value: "file", meaning: "play Hangman with a word list of your own" },
];

export async function askForList(screen: Screen, venue: Venue): Promise<GameFlags> {
  return { list: (await choose(screen, "Which words?", await venue.lists(), DEFAULT_LIST)).name };
}

export function setupFor(flags: GameFlags): Setup {
  const [list, words] = [flags.list, flags.words].map((value) => (isString(value) ? value : undefined));
  return {
    options: { solo: flags.solo ? true : undefined, list },
    file: words && resolve(words),
    async prepare(screen, venue) {
      if (list !== undefined) await venue.checkList?.(list);
      if (words === undefined) return {};
      const added = await venue.addList(words);
      screen.say(...summaryLines(added.reading, SKIPPED_SHOWN));
      return { list: added.list };
    },
  };
}
